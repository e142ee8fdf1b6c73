title: Terrain never changes a dash (12.2, 12.9)
rules: blood-and-iron
phases: [prussia combat]
map:
  level 2: [1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  units: {P1: 1009}
---
title: Terrain can raise a 0 (12.2, 12.9, 12.12)
rules: blood-and-iron
phases: [prussia combat]
map:
  level 2: [1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 0/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, disrupt P1]
expect:
  units: {P1: 1009 disrupted}
---
title: With equal losses the attacker goes first (12.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 1/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, retreat P1 to 1008]
expect:
  units: {P1: 1008 retreated, A1: 1010}
---
title: Loss points are taken in turn (12.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
result: 1/3
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, retreat P1 to 1008]
  austria: [disrupt A1]
expect:
  units: {P1: 1008 retreated, A1: 1010 disrupted, A2: 1010}
---
title: When one side is destroyed, the other's points lapse (12.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010 disrupted
result: 1/2
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt A1]
expect:
  units: {P1: 1009, A1: eliminated}
---
title: Only units in the battle take its losses (12.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 2020
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt A2]
expect:
  refused: [12.3]
---
title: A loss point must be taken (12.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  refused: [12.3]
---
title: A losses line gives the whole plan (12.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
result: -/3
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria:
    - "losses at 1010: disrupt A2, then retreat"
expect:
  units: {A1: 1110 retreated, A2: 1110 disrupted retreated}
---
title: A second disruption eliminates (12.4)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/2
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt A1, disrupt A1]
expect:
  units: {A1: eliminated}
---
title: A stack may split as it retreats (12.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
result: -/4
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria:
    - retreat A1 to 1011, A2 to 0910
expect:
  units: {A1: 1011 retreated, A2: 0910 retreated}
---
title: When one unit retreats, all do (12.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat A1 to 1011]
expect:
  units: {A1: 1011 retreated, A2: 1110 retreated}
---
title: A retreat is one hex (12.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat A1 to 1012]
expect:
  refused: [12.5]
---
title: No retreat leads into a full hex (12.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1011
  A3: austria infantry 8-4/4-4 at 1011
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat A1 to 1011]
expect:
  refused: [12.5]
---
title: No retreat leads off the map (12.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1002
  A1: austria infantry 8-4/4-4 at 1001
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1001 with P1]
  austria: [retreat A1 to 1000]
expect:
  refused: [12.5]
---
title: A unit with no way back dies, and the attackers may advance (12.5, 12.8)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1011
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2, advance P1 to 1010]
  austria: [retreat A1]
expect:
  units: {A1: eliminated, P1: 1010}
---
title: A surrounded unit that is given no order stands and is disrupted (12.4)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1011
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2]
expect:
  units: {A1: 1010 disrupted}
---
title: Austrians given no hex retreat east (12.6)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat A1]
expect:
  units: {A1: 1110 retreated}
---
title: The 1st Army retreats west, and the 2nd north (12.6)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 corps guard army 2 at 1009
result: 1/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2, retreat P1 P2]
expect:
  units: {P1: 0908 retreated, P2: 1008 retreated}
---
title: The directions of retreat are only advice (12.6)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat A1 to 0910]
expect:
  units: {A1: 0910 retreated}
---
title: A unit marked R cannot attack (12.7)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009 retreated
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [attack 1010 with P1]
expect:
  refused: [12.7]
---
title: A gun marked R cannot fire (12.7)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007 retreated
  A1: austria infantry 8-4/4-4 at 1010
hit: 3
orders:
  prussia: [bombard A1 with PG1]
expect:
  refused: [12.7]
---
title: The R comes off after the movement phase, outside enemy zones (2.10, 12.7)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1009 retreated
  P2: prussia infantry 9-5/5-5 at 1109 retreated
  P3: prussia infantry 9-5/5-5 at 2020 retreated
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 3030 retreated
orders:
  prussia: [move P1 1008]
expect:
  units: {P1: 1008, P2: 1109 retreated, P3: 2020, A2: 3030 retreated}
---
title: A unit marked R that cannot get away is eliminated (12.7)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1010 retreated
  A1: austria infantry 8-4/4-4 at 1009
  A2: austria infantry 8-4/4-4 at 1011
expect:
  units: {P1: eliminated}
---
title: Two attackers may advance (12.8)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1109
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2, advance P1 P2 to 1010]
  austria: [retreat A1 to 1011]
expect:
  units: {P1: 1010, P2: 1010}
---
title: A third may not advance (12.8)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1109
  P3: prussia infantry 9-5/5-5 at 1009
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2 P3, advance P1 P2 P3 to 1010]
  austria: [retreat A1 to 1011]
expect:
  refused: [12.8]
---
title: No advance enters a hex emptied by disruptions (12.3, 12.8)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010 disrupted
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, advance P1 to 1010]
  austria: [disrupt A1]
expect:
  refused: [12.8]
---
title: An advance follows a disruption and then a retreat (12.8)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010 disrupted
  A2: austria infantry 8-4/4-4 at 1010
result: -/2
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, advance P1 to 1010]
  austria: [disrupt A1, retreat A2 to 1011]
expect:
  units: {A1: eliminated, P1: 1010}
---
title: Defenders never advance (12.8)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 1/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, retreat P1 to 1008]
  austria: [advance A1 to 1009]
expect:
  refused: [12.8]
---
title: Horse guns next to the battle may advance (12.8)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  PH1: prussia horse artillery C-1-6 at 1009
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, advance P1 PH1 to 1010]
  austria: [retreat A1 to 1011]
expect:
  units: {PH1: 1010}
---
title: Horse guns that have moved may not advance (12.8)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  PH1: prussia horse artillery C-1-6 at 1009 moved
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, advance PH1 to 1010]
  austria: [retreat A1 to 1011]
expect:
  refused: [12.8]
---
title: Foot guns may not advance (12.8)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  PG1: prussia artillery B-1-6 at 1009
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, advance PG1 to 1010]
  austria: [retreat A1 to 1011]
expect:
  refused: [12.8]
---
title: Each side gets one terrain effect (12.9)
rules: blood-and-iron
phases: [prussia combat]
map:
  woods: [1010]
  fieldwork: [1010/1009]
  level 2: [1010]
  river: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 0/3
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, disrupt P1]
  austria: [disrupt A1]
expect:
  units: {P1: 1009 disrupted, A1: 1010 disrupted}
---
title: No result goes below 0 (12.9)
rules: blood-and-iron
phases: [prussia combat]
map:
  fieldwork: [1010/1009]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  units: {A1: 1010}
---
title: Cover counts only if every defender has it (12.10)
rules: blood-and-iron
phases: [prussia combat]
map:
  woods: [1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1109
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 1109 with P1]
  austria: [disrupt A1]
expect:
  units: {A1: 1010 disrupted}
---
title: Woods and a town together are cover (12.10)
rules: blood-and-iron
phases: [prussia combat]
map:
  woods: [1010]
  town: [1109]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1109
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 1109 with P1]
expect:
  units: {A1: 1010, A2: 1109}
---
title: A fieldwork takes two points off the Austrians' loss (12.11)
rules: blood-and-iron
phases: [prussia combat]
map:
  fieldwork: [1010/1009]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/2
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  units: {A1: 1010}
---
title: One attacker round the flank undoes a fieldwork (12.11)
rules: blood-and-iron
phases: [prussia combat]
map:
  fieldwork: [1010/1009]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1109
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2]
  austria: [disrupt A1]
expect:
  units: {A1: 1010 disrupted}
---
title: A fieldwork protects only its inside (12.11)
rules: blood-and-iron
phases: [prussia combat]
map:
  fieldwork: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt A1]
expect:
  units: {A1: 1010 disrupted}
---
title: A fieldwork does not protect Prussians (12.11)
rules: blood-and-iron
phases: [austria combat]
map:
  fieldwork: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [disrupt P1]
  austria: [attack 1009 with A1]
expect:
  units: {P1: 1009 disrupted}
---
title: One attacker on the defender's level undoes the slope (12.12)
rules: blood-and-iron
phases: [prussia combat]
map:
  level 2: [1010, 1109]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1109
result: 0/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2]
expect:
  units: {P1: 1009, P2: 1109}
---
title: A steep slope adds two, in place of one (12.13)
rules: blood-and-iron
phases: [prussia combat]
map:
  level 2: [1010]
  steep: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1009
result: 0/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2, disrupt P1, disrupt P2]
expect:
  units: {P1: 1009 disrupted, P2: 1009 disrupted}
---
title: A steep slope is no hindrance from above (12.13)
rules: blood-and-iron
phases: [prussia combat]
map:
  level 2: [1009]
  steep: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 0/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  units: {P1: 1009}
---
title: A river adds one to the attacker's loss, even at a bridge (12.14)
rules: blood-and-iron
phases: [prussia combat]
map:
  river: [1009/1010]
  road: [[1009, 1010]]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 0/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, disrupt P1]
expect:
  units: {P1: 1009 disrupted}
---
title: One attacker on the far bank undoes the river (12.14)
rules: blood-and-iron
phases: [prussia combat]
map:
  river: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1109
result: 0/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 P2]
expect:
  units: {P1: 1009}
---
title: A creek does not affect combat (12.14, 12.15)
rules: blood-and-iron
phases: [prussia combat]
map:
  creek: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 0/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  units: {P1: 1009}
---
title: No attack crosses the Elbe (12.15)
rules: blood-and-iron
phases: [prussia combat]
map:
  elbe: [1009/1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [attack 1010 with P1]
expect:
  refused: [12.15]
