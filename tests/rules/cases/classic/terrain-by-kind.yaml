title: C7.4 A fortress triples infantry and paratroops, and doubles the rest (Afrika Korps 2)
pack: afrika-korps
options: terrain
rulebook: {stacking: 5}
phases: [axis combat]
map: {fortress: 1010}
units:
  A1: axis armor 7-10 at 1009
  B1: allies infantry 1-6 at 1010
  B2: allies paratroops 1-6 at 1010
  B3: allies armor 1-6 at 1010
  B4: allies motorized 1-6 at 1010
  B5: allies recon 1-6 at 1010
result: no effect
orders:
  axis: [attack 1010 with A1]
expect: {strengths: 7 against 12}
---
title: C7.4 A town doubles every kind (Afrika Korps 2)
pack: afrika-korps
options: terrain
rulebook: {stacking: 5}
phases: [axis combat]
map: {town: 1010}
units:
  A1: axis armor 7-10 at 1009
  B1: allies infantry 1-6 at 1010
  B2: allies paratroops 1-6 at 1010
  B3: allies armor 1-6 at 1010
  B4: allies motorized 1-6 at 1010
  B5: allies recon 1-6 at 1010
result: no effect
orders:
  axis: [attack 1010 with A1]
expect: {strengths: 7 against 10}
---
title: C7.4 An escarpment doubles infantry and armor alike (Afrika Korps 2)
pack: afrika-korps
options: terrain
phases: [axis combat]
map: {escarpment: 1010}
units:
  A1: axis armor 7-10 at 1009
  B1: allies infantry 1-6 at 1010
  B2: allies armor 2-6 at 1010
result: no effect
orders:
  axis: [attack 1010 with A1]
expect: {strengths: 7 against 6}
---
title: C7.4 Attackers may advance into a town (Afrika Korps 2)
pack: afrika-korps
options: terrain
phases: [axis combat]
map: {town: 1010}
units: {A1: axis armor 7-10 at 1009, B1: allies infantry 1-6 at 1010}
result: defender eliminated
orders:
  axis: [attack 1010 with A1, advance A1 to 1010]
expect:
  units: {A1: 1010}
