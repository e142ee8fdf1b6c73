title: C7.1 A 5-1 may be fought as a 1-1, where a 3 is a retreat (Russian Campaign 13.8)
pack: russian-campaign
phases: [axis combat]
units: {A1: axis armor 10-7 at 1009, R1: russia infantry 2-4 at 1010}
dice: [3]
orders:
  axis: [attack 1010 with A1 at 1-1, retreat A1 to 1007]
expect:
  odds: 1-1
  units: {A1: 1007, R1: 1010}
---
title: C7.1 A 10-1 fought at 7-1 is rolled, and its units attack again (Russian Campaign 13.8)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [axis combat, axis second movement, axis second combat]
units:
  A1: axis armor 10-7 at 1009
  R1: russia infantry 1-4 at 1010
  R2: russia infantry 5-4 at 1012
result: defender eliminated
orders:
  axis: [attack 1010 with A1 at 7-1, next sheet, move A1 1010 1011, attack 1012 with A1]
expect: {odds: [7-1, 2-1]}
---
title: C7.1 A 10-1 fought at 1-1 can slide past, and attack beyond (Russian Campaign 13.8)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [axis combat, axis second movement, axis second combat]
units:
  A1: axis armor 10-7 at 1009
  R1: russia infantry 1-4 at 1010
  R2: russia infantry 5-4 at 1409
result: [AR, no effect]
orders:
  axis:
    - attack 1010 with A1 at 1-1
    - retreat A1 to 1209
    - next sheet
    - move A1 1309
    - attack 1409 with A1
expect:
  odds: [1-1, 2-1]
  units: {A1: 1309, R1: 1010}
---
title: C7.1 Higher odds cannot be chosen
pack: russian-campaign
phases: [axis combat]
units: {A1: axis armor 8-7 at 1009, R1: russia infantry 3-4 at 1010}
orders:
  axis: [attack 1010 with A1 at 3-1]
expect: {refused: C7.1}
---
title: C7.1 The odds must be a column of the table
pack: russian-campaign
columns: 1-1 3-1
phases: [axis combat]
units: {A1: axis armor 9-7 at 1009, R1: russia infantry 3-4 at 1010}
result: no effect
orders:
  axis: [attack 1010 with A1 at 2-1]
expect: {refused: C7.1}
