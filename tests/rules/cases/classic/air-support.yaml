title: C7.2 Stukas make a 1-4 into a 1-1, and a 3-1 into a 6-1 (Russian Campaign 15.1)
pack: russian-campaign
columns: 1-4 1-2 1-1 2-1 3-1 4-1 6-1 7-1
phases: [axis combat]
units:
  H1: axis hq 1-7 at 1002
  H2: axis hq 1-7 at 2002
  A1: axis infantry 2-4 at 1009
  A2: axis armor 9-7 at 2009
  R1: russia infantry 8-4 at 1010
  R2: russia infantry 3-4 at 2010
result: no effect
orders:
  axis: [attack 1010 with A1 with air, attack 2010 with A2 with air]
expect: {odds: [1-1, 6-1]}
---
title: C7.2 One Stuka lifts a whole attack on two hexes (Russian Campaign 15.3)
pack: russian-campaign
phases: [axis combat]
units:
  H1: axis hq 1-7 at 1002
  A1: axis armor 12-7 at 1009
  R1: russia infantry 2-4 at 1010
  R2: russia infantry 2-4 at 1109
result: no effect
orders:
  axis: [attack 1010 1109 with A1 supported by H1]
expect: {odds: 6-1}
---
title: C7.2 All the defenders must be within eight hexes of the same headquarters (Russian Campaign 15.3)
pack: russian-campaign
phases: [axis combat]
units:
  H1: axis hq 1-7 at 1002
  H2: axis hq 1-7 at 1019
  A1: axis armor 12-7 at 1110
  R1: russia infantry 2-4 at 1010
  R2: russia infantry 2-4 at 1011
orders:
  axis: [attack 1010 1011 with A1 with air]
expect: {refused: C7.2}
---
title: C7.2 A headquarters supports one attack a turn
pack: russian-campaign
phases: [axis combat]
units:
  H1: axis hq 1-7 at 1205
  A1: axis infantry 4-4 at 1009
  A2: axis infantry 4-4 at 1409
  R1: russia infantry 4-4 at 1010
  R2: russia infantry 4-4 at 1410
orders:
  axis: [attack 1010 with A1 with air, attack 1410 with A2 with air]
expect: {refused: C7.2}
---
title: C7.2 No aircraft fly in the second impulse
pack: russian-campaign
phases: [axis second combat]
units:
  H1: axis hq 1-7 at 1005
  A1: axis infantry 4-4 at 1009
  R1: russia infantry 4-4 at 1010
orders:
  axis: [attack 1010 with A1 with air]
expect: {refused: C7.2}
---
title: C7.2 Nor in weather that the pack leaves out
pack: russian-campaign
mechanisms:
  air support: {weather: [clear]}
weather: snow
phases: [axis combat]
units:
  H1: axis hq 1-7 at 1005
  A1: axis infantry 4-4 at 1009
  R1: russia infantry 4-4 at 1010
orders:
  axis: [attack 1010 with A1 with air]
expect: {refused: C7.2}
---
title: C7.2 An attack that names no unit leaves the one that a later attack needs
pack: russian-campaign
phases: [axis combat]
units:
  H1: axis hq 1-7 at 1005
  H2: axis hq 1-7 at 1015
  A1: axis infantry 4-4 at 1009
  A2: axis infantry 4-4 at 1002
  R1: russia infantry 4-4 at 1010
  R2: russia infantry 4-4 at 1001
result: C
orders:
  axis: [attack 1010 with A1 with air, attack 1001 with A2 with Stukas]
expect: {odds: [4-1, 4-1]}
