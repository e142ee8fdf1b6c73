title: C7.6 Defenders in woods do not retreat on a DR, an EX or a D1 (Russian Campaign 14.4)
pack: russian-campaign
phases: [axis combat]
map: {woods: [1010, 2010, 3010]}
units:
  A1: axis armor 8-7 at 1009
  A2: axis armor 8-7 at 2009
  A3: axis armor 8-7 at 3009
  R1: russia infantry 4-4 at 1010
  R2: russia infantry 4-4 at 2010
  R3: russia infantry 1-4 at 2010
  R4: russia infantry 4-4 at 3010
  R5: russia infantry 1-4 at 3010
result: [DR, EX, D1]
orders:
  axis: [attack 1010 with A1, attack 2010 with A2, attack 3010 with A3]
expect:
  units: {R1: 1010, R2: 2010, R3: eliminated, R4: 3010, R5: eliminated}
---
title: C7.6 Attackers in woods do not retreat on an AR or an A1 (Russian Campaign 14.4)
pack: russian-campaign
phases: [axis combat]
map: {woods: [1009, 2009]}
units:
  A1: axis infantry 4-4 at 1009
  A2: axis infantry 4-4 at 1011
  A3: axis infantry 4-4 at 2009
  A4: axis infantry 1-4 at 2009
  R1: russia infantry 4-4 at 1010
  R2: russia infantry 4-4 at 2010
result: [AR, A1]
orders:
  axis: [attack 1010 with A1 A2, attack 2010 with A3 A4, retreat A2 to 1012]
expect:
  units: {A1: 1009, A2: 1012, A3: 2009, A4: eliminated}
---
title: C7.6 They do not retreat even if they want to (Russian Campaign 14.4)
pack: russian-campaign
phases: [axis combat]
map: {woods: 1009}
units: {A1: axis infantry 4-4 at 1009, R1: russia infantry 4-4 at 1010}
result: AR
orders:
  axis: [attack 1010 with A1, retreat A1 to 1008]
expect:
  refused: C5.4
  units: {A1: 1009}
---
title: C7.6 They may move away in their own turn (Russian Campaign 14.4)
pack: russian-campaign
phases: [axis combat, russia movement]
map: {woods: 1010}
units: {A1: axis armor 8-7 at 1009, R1: russia infantry 4-4 at 1010}
result: DR
orders:
  axis: [attack 1010 with A1]
  russia: [move R1 1011]
expect:
  units: {R1: 1011}
