title: C8.6 With Alexandria lost, everything appears in Lower Egypt and lives on it (Afrika Korps 4)
pack: afrika-korps
options: [lower-egypt, replacements]
mechanisms:
  bases: {hexes: {allies: 3010}}
  second base: {hexes: {allies: 3030}}
  supply lines: {to: [bases], turns: 1}
phases: [allies arrivals, allies movement, allies supply]
holds: {axis: 3010, allies: 3030}
units:
  B1: allies infantry 1-6 due on turn 1 at bases, ports must enter
  B2: allies infantry 1-6 eliminated
  S1: allies supply 0-10 eliminated
orders:
  allies: [replace B2 S1]
expect:
  units: {B1: 3030, B2: 3030, S1: 3030}
---
title: C8.6 Lower Egypt has no sea movement (Afrika Korps 4)
pack: afrika-korps
options: lower-egypt
mechanisms:
  second base: {hexes: {allies: 3030}}
phases: [allies movement]
units: {B1: allies infantry 1-6 at 3030}
orders:
  allies: [embark B1]
expect: {refused: C6.6}
---
title: C8.6 With Alexandria lost, no port can be used (Afrika Korps 4)
pack: afrika-korps
options: lower-egypt
mechanisms:
  bases: {hexes: {allies: 3010}}
  ports: {hexes: {allies: 1010}}
phases: [allies movement]
holds: {axis: 3010}
units: {B1: allies infantry 1-6 at 1010}
orders:
  allies: [embark B1]
expect: {refused: C8.6}
---
title: C8.6 Units at sea land as soon as Alexandria falls (Afrika Korps 4)
pack: afrika-korps
options: lower-egypt
mechanisms:
  bases: {hexes: {allies: 3010}}
  second base: {hexes: {allies: 3030}}
phases: [axis movement]
holds: {allies: [3010, 3030]}
units: {A1: axis armor 7-10 at 3009, B1: allies infantry 1-6 at sea}
orders:
  axis: [move A1 3010]
expect:
  units: {B1: 3030}
---
title: C8.6 The sea opens again when it is retaken (Afrika Korps 4)
pack: afrika-korps
options: lower-egypt
mechanisms:
  bases: {hexes: {allies: 3010}}
  ports: {hexes: {allies: 1010}}
phases: [allies movement]
holds: {axis: 3010}
units: {B1: allies infantry 1-6 at 1010, B2: allies infantry 1-6 at 3011}
orders:
  allies: [move B2 3010, embark B1]
expect:
  units: {B1: at sea}
