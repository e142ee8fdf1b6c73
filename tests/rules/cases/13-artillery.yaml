title: A gun that has moved cannot fire (13.1)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007 moved
  A1: austria infantry 8-4/4-4 at 1010
hit: 3
orders:
  prussia: [bombard A1 with PG1]
expect:
  refused: [13.1]
---
title: Defensive fire reaches two hexes (13.1)
rules: blood-and-iron
options: [artillery]
phases: [austria defensive fire]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  AG1: austria artillery B-1-6 at 1010
hit: 3
dice: [3]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1008 disrupted}
---
title: Defensive fire does not reach three (13.1, 13.6)
rules: blood-and-iron
options: [artillery]
phases: [austria defensive fire]
units:
  P1: prussia infantry 9-5/5-5 at 1007
  AG1: austria artillery B-1-6 at 1010
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.1]
---
title: A gun fires in its own turn and again in the enemy's (13.1)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment, prussia defensive fire]
units:
  PG1: prussia artillery B-1-6 at 1008
  A1: austria infantry 8-4/4-4 at 1010
hit: 3
dice: [4, 3]
orders:
  prussia: [bombard A1 with PG1, bombard A1 with PG1]
expect:
  units: {A1: 1010 disrupted}
---
title: Each gun rolls for itself, at the target as the last shot left it (13.2, 13.3)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  PG2: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
hit: 3*
dice: [3, 1]
orders:
  prussia: [bombard A1 with PG1 PG2]
expect:
  units: {A1: eliminated}
---
title: A declared gun fires even if its target is gone (13.3)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  PG2: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010 disrupted
hit: 3*
dice: [1, 6]
orders:
  prussia: [bombard A1 with PG1 PG2]
expect:
  units: {A1: eliminated}
---
title: Only two guns may fire at one hex (13.3)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  PG2: prussia artillery B-1-6 at 1007
  PG3: prussia artillery B-1-6 at 1006
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
hit: 3
dice: [6, 6]
orders:
  prussia: [bombard A1 with PG1 PG2, bombard A2 with PG3]
expect:
  refused: [13.3]
---
title: A gun has one target in a phase (13.3)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1110
hit: 3
dice: [6]
orders:
  prussia: [bombard A1 with PG1, bombard A2 with PG1]
expect:
  refused: [13.3]
---
title: A leader is no target (13.3)
rules: blood-and-iron
options: [artillery, command]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  L1: austria leader 7-3-12 corps 4 at 1010
hit: 3
orders:
  prussia: [bombard L1 with PG1]
expect:
  refused: [13.3]
---
title: A gun with an enemy next to it fires only there (13.3)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1006
hit: 3
orders:
  prussia: [bombard A1 with PG1]
expect:
  refused: [13.3]
---
title: A line along a hexside is open if one side is (13.4)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  woods: [1109]
units:
  AG1: austria artillery B-1-6 at 1010
  P1: prussia infantry 9-5/5-5 at 1210
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1210 disrupted}
---
title: A line along a hexside is blocked if both sides block (13.4)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  woods: [1109]
  town: [1110]
units:
  AG1: austria artillery B-1-6 at 1010
  P1: prussia infantry 9-5/5-5 at 1210
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: A line that only touches a corner is not blocked (13.4)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  woods: [1111, 1013]
units:
  AG1: austria artillery B-1-6 at 1010
  P1: prussia infantry 9-5/5-5 at 1114
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1114 disrupted}
---
title: The gun's and the target's own hexes do not block (13.4)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  woods: [1007]
  town: [1010]
units:
  AG1: austria artillery B-1-6 at 1007
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1010 disrupted}
---
title: Units do not block a line of sight (13.5)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  P1: prussia infantry 9-5/5-5 at 1008
  A2: austria infantry 8-4/4-4 at 1009
  A1: austria infantry 8-4/4-4 at 1010
hit: 3
dice: [1]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {A1: 1010 disrupted}
---
title: Higher ground between equals blocks (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1007]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: Woods in a valley between equals do not block (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1006, 1010]
  woods: [1008]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1010 disrupted}
---
title: Downhill, woods exactly halfway block (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1006]
  woods: [1008]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: Downhill, ground at the gun's level blocks from halfway (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1006, 1007, 1008]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: Downhill, ground at the gun's level near the gun does not block (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [3030, 3130, 3231]
units:
  AG1: austria artillery B-1-6 at 3030
  P1: prussia infantry 9-5/5-5 at 3532
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 3532 disrupted}
---
title: Downhill, higher ground blocks anywhere (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1006]
  level 3: [1007]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: A bare hex between the two levels never blocks (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 3: [1006]
  level 2: [1009]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1010 disrupted}
---
title: Uphill, flat ground does not block (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1010]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1010 disrupted}
---
title: Uphill, ground at the target's level blocks up to halfway (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1008, 1009, 1010]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: Uphill, woods near the gun block (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1010]
  woods: [1007]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: Uphill, woods near the target do not block (13.5)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [1010]
  woods: [1009]
units:
  AG1: austria artillery B-1-6 at 1006
  P1: prussia infantry 9-5/5-5 at 1010
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1010 disrupted}
---
title: No gun fires beyond its table (2.8, 13.6, 13.7)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1001
  A1: austria infantry 8-4/4-4 at 1030
orders:
  prussia: [bombard A1 with PG1]
expect:
  refused: [13.7]
---
title: A die equal to the hit number hits, and one more misses (13.7)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  PG2: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
hit: 3
dice: [3, 4]
orders:
  prussia: [bombard A1 with PG1, bombard A2 with PG2]
expect:
  units: {A1: 1010 disrupted, A2: 1010}
---
title: Without an asterisk, a hit does nothing to a disrupted unit (13.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010 disrupted
hit: 3
dice: [1]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {A1: 1010 disrupted}
---
title: With an asterisk it still takes a 1 (13.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010 disrupted
hit: 3*
dice: [2]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {A1: 1010 disrupted}
---
title: An asterisk and a 1 only disrupt a steady unit (13.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
hit: 3*
dice: [1]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {A1: 1010 disrupted}
---
title: Rain that turns the 1 into a miss saves the unit (13.9)
rules: blood-and-iron
options: [artillery, weather]
phases: [prussia bombardment]
weather: heavy rain
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010 disrupted
hit: 2*
dice: [1]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {A1: 1010 disrupted}
---
title: Rain that leaves it a hit does not (13.9)
rules: blood-and-iron
options: [artillery, weather]
phases: [prussia bombardment]
weather: heavy rain
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010 disrupted
hit: 3*
dice: [1]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {A1: eliminated}
---
title: A gun falls only to an asterisk and a 1 (13.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  PG2: prussia artillery B-1-6 at 1007
  AG1: austria artillery B-1-6 at 1010
  AG2: austria artillery B-1-6 at 1010
hit: 3*
dice: [2, 1]
orders:
  prussia: [bombard AG1 with PG1, bombard AG2 with PG2]
expect:
  units: {AG1: 1010, AG2: eliminated}
---
title: Fire across a fieldwork uses the bracketed number (13.10)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  fieldwork: [2818/2717]
units:
  AG1: austria artillery B-1-6 at 2818
  P1: prussia infantry 9-5/5-5 at 2516
hit: 3 (5)
dice: [5]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 2516 disrupted}
---
title: Fire out of the back of a fieldwork does not (13.10)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  fieldwork: [2818/2717]
units:
  AG1: austria artillery B-1-6 at 2818
  P1: prussia infantry 9-5/5-5 at 3019
hit: 3 (5)
dice: [5]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 3019}
---
title: A line through a corner crosses the fieldwork if either side is one (13.10)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  fieldwork: [1010/1109]
units:
  AG1: austria artillery B-1-6 at 1010
  P1: prussia infantry 9-5/5-5 at 1210
hit: 3 (5)
dice: [5]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 1210 disrupted}
---
title: A Prussian gun gains nothing from a fieldwork (13.10)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
map:
  fieldwork: [2818/2717]
units:
  PG1: prussia artillery B-1-6 at 2818
  A1: austria infantry 8-4/4-4 at 2516
hit: 3 (5)
dice: [5]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {A1: 2516}
---
title: From a fieldwork, a gun sees over the ridge below it (13.5, 13.10)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [2814, 2713, 2613, 2512]
  woods: [2613]
  fieldwork: [2814/2713]
units:
  AG1: austria artillery B-1-6 at 2814
  P1: prussia infantry 9-5/5-5 at 2412
hit: 3
dice: [1]
orders:
  austria: [bombard P1 with AG1]
expect:
  units: {P1: 2412 disrupted}
---
title: Higher ground still blocks a gun in a fieldwork (13.5, 13.10)
rules: blood-and-iron
options: [artillery]
phases: [austria bombardment]
map:
  level 2: [2814]
  level 3: [2613]
  fieldwork: [2814/2713]
units:
  AG1: austria artillery B-1-6 at 2814
  P1: prussia infantry 9-5/5-5 at 2412
hit: 3
orders:
  austria: [bombard P1 with AG1]
expect:
  refused: [13.5]
---
title: An escorted gun adds nothing, and outlasts a disruption (13.12)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 8-5/4-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  AG1: austria artillery B-1-6 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt A1]
expect:
  odds: ["1:1"]
  units: {A1: 1010 disrupted, AG1: 1010}
---
title: An escorted gun cannot take a loss point (13.12)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  AG1: austria artillery B-1-6 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt AG1]
expect:
  refused: [13.12]
---
title: A gun retreats with its escort (13.12)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  AG1: austria artillery B-1-6 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat A1 to 1011]
expect:
  units: {A1: 1011 retreated, AG1: 1011 retreated}
---
title: A gun dies with its escort (13.12)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010 disrupted
  AG1: austria artillery B-1-6 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt A1]
expect:
  units: {A1: eliminated, AG1: eliminated}
---
title: A gun dies with an escort that finds its way back taken (13.12)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  AG1: austria artillery B-1-6 at 1010
  A2: austria infantry 8-4/4-4 at 1011
  A3: austria infantry 8-4/4-4 at 1110
  A4: austria infantry 8-4/4-4 at 1110
  A5: austria infantry 8-4/4-4 at 0910
  A6: austria infantry 8-4/4-4 at 0910
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat AG1 to 1011]
expect:
  units: {A1: eliminated, AG1: eliminated}
---
title: Two guns alone defend with 2, and die of one point each (13.12, 14.1)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  AG1: austria artillery B-1-6 at 1010 moved
  AG2: austria artillery B-1-6 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [disrupt AG1]
expect:
  odds: ["4:1"]
  units: {AG1: eliminated, AG2: 1010}
