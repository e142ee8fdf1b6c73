title: C6.6 A unit marches to its port and embarks
pack: afrika-korps
mechanisms:
  ports: {hexes: {axis: 1010}}
phases: [axis movement]
units: {A1: axis infantry 2-4 at 1008}
orders:
  axis: [move A1 to 1010, embark A1]
expect:
  units: {A1: at sea}
---
title: C6.6 It lands at its base in a later turn, and moves on
pack: afrika-korps
mechanisms:
  ports: {hexes: {axis: 1010}}
  bases: {hexes: {axis: 3010}}
phases: [axis movement, axis movement]
holds: {axis: 3010}
units: {A1: axis infantry 2-4 at 1010}
orders:
  axis: [embark A1, next sheet, move A1 3010 3011]
expect:
  units: {A1: 3011}
---
title: C6.6 It cannot land in the same turn
pack: afrika-korps
mechanisms:
  ports: {hexes: {axis: 1010 3010}}
phases: [axis movement]
holds: {axis: 3010}
units: {A1: axis infantry 2-4 at 1010}
orders:
  axis: [embark A1, move A1 3010]
expect: {refused: C2.5}
---
title: C6.6 It embarks only in a port
pack: afrika-korps
mechanisms:
  ports: {hexes: {axis: 1010}}
phases: [axis movement]
units: {A1: axis infantry 2-4 at 1012}
orders:
  axis: [embark A1]
expect: {refused: C6.6}
