title: C7.3 Each unit in a fortress has its own battle, and all must fall (Afrika Korps 1)
pack: afrika-korps
options: fortresses
mechanisms: {supply units: no}
phases: [axis combat]
map: {fortress: 1010}
units:
  A1: axis armor 7-10 at 1009
  A2: axis armor 7-10 at 1009
  B1: allies armor 2-6 at 1010
  B2: allies armor 2-6 at 1010
result: [defender eliminated, no effect]
orders:
  axis: [attack B1 with A1 then advance, attack B2 with A2]
expect:
  units: {A1: 1009, B1: eliminated, B2: 1010}
---
title: C7.3 When the last has fallen, any of the attackers may enter (Afrika Korps 1)
pack: afrika-korps
options: fortresses
mechanisms: {supply units: no}
phases: [axis combat]
map: {fortress: 1010}
units:
  A1: axis armor 7-10 at 1009
  A2: axis armor 7-10 at 1009
  B1: allies armor 2-6 at 1010
  B2: allies armor 2-6 at 1010
result: defender eliminated
orders:
  axis: [attack B1 with A1 then advance, attack B2 with A2]
expect:
  units: {A1: 1010, A2: 1009}
---
title: C7.3 A garrison cannot be attacked as one (Afrika Korps 1)
pack: afrika-korps
options: fortresses
phases: [axis combat]
map: {fortress: 1010}
units:
  A1: axis armor 7-10 at 1009
  A2: axis armor 7-10 at 1009
  B1: allies armor 2-6 at 1010
  B2: allies armor 2-6 at 1010
orders:
  axis: [attack 1010 with A1 A2]
expect: {refused: C7.3}
---
title: C7.3 Fewer units than the garrison may not attack it (Afrika Korps 1)
pack: afrika-korps
options: fortresses
phases: [axis combat]
map: {fortress: 1010}
units:
  A1: axis armor 7-10 at 1009
  B1: allies armor 2-6 at 1010
  B2: allies armor 2-6 at 1010
orders:
  axis: [attack B1 with A1]
expect: {refused: C7.3}
---
title: C7.3 An automatic victory cannot pick one unit out of a garrison (Afrika Korps 1)
pack: afrika-korps
options: fortresses
phases: [axis movement]
map: {fortress: 1010}
units:
  A1: axis armor 30-10 at 1009
  S1: axis supply 0-0-6 at 1008
  B1: allies armor 1-6 at 1010
  B2: allies armor 1-6 at 1010
orders:
  axis: [overrun B1 with A1]
expect: {refused: C7.3}
