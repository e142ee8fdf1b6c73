title: A unit out of command may still enter a zone of control (16.1)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  P1: prussia infantry 9-5/5-5 at 3013
dice: [4, 4]
orders:
  austria: [move A1 3011 3012]
expect:
  units: {A1: 3012}
---
title: A Prussian who is cut off moves half (16.2)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
map:
  woods: [1009]
costs: {woods: 3}
units:
  P1: prussia infantry 9-5/5-5 at 1010
  A1: austria infantry 8-4/4-4 at 1007
  A2: austria infantry 8-4/4-4 at 1208
  A3: austria infantry 8-4/4-4 at 1211
  A4: austria infantry 8-4/4-4 at 1013
  A5: austria infantry 8-4/4-4 at 0811
  A6: austria infantry 8-4/4-4 at 0808
orders:
  prussia: [move P1 1009 1008]
expect:
  refused: [16.2]
---
title: A Prussian's own hex does not cut him off (16.2)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1109]
expect:
  units: {P1: 1109}
---
title: A friend in an enemy zone does not open the path (16.2)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1010
  P2: prussia infantry 9-5/5-5 at 1109
  A1: austria infantry 8-4/4-4 at 1009
  A2: austria infantry 8-4/4-4 at 1011
orders:
  prussia: [move P1 1110]
expect:
  refused: [16.1]
---
title: A roll equal to the rating is in command (16.3)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [3, 4]
orders:
  austria: [move A1 to 3014]
expect:
  units: {A1: 3014}
---
title: Every corps rolls, ordered or not, before any moves (16.3)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  A2: austria infantry 8-4/4-4 corps 4 at 3010
  A3: austria infantry 8-4/4-4 corps 2 at 2010
  L2: austria leader 7-3-12 corps 2 at 2010
dice: [5, 5, 1, 1]
orders:
  austria: [move A3 to 2014]
expect:
  units: {A3: 2014}
---
title: Corps move one at a time (16.3)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  A2: austria infantry 8-4/4-4 corps 4 at 3010
  A3: austria infantry 8-4/4-4 corps 2 at 2010
  L2: austria leader 7-3-12 corps 2 at 2010
dice: [1, 1, 1, 1]
orders:
  austria: [move A1 3011, move A3 2011, move A2 3011]
expect:
  refused: [16.3]
---
title: A unit at the limit of its leader's range is in command (16.4)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3013
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [1, 1]
orders:
  austria: [move A1 to 3017]
expect:
  units: {A1: 3017}
---
title: A unit beyond its leader's range moves half (16.4)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3014
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [1, 1]
orders:
  austria: [move A1 to 3017]
expect:
  refused: [16.4]
---
title: Range is not traced through an empty enemy zone (16.4)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3013
  L1: austria leader 7-3-12 corps 4 at 3010
  P1: prussia infantry 9-5/5-5 at 3111
dice: [1, 1]
orders:
  austria: [move A1 to 3016]
expect:
  refused: [16.1]
---
title: A friend carries the range through an enemy zone, though he then moves (16.4)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3013
  A2: austria infantry 8-4/4-4 corps 4 at 3011
  A3: austria infantry 8-4/4-4 corps 4 at 3012
  L1: austria leader 7-3-12 corps 4 at 3010
  P1: prussia infantry 9-5/5-5 at 3111
dice: [1, 1]
orders:
  austria: [move A2 2911, move A1 to 3017]
expect:
  units: {A1: 3017}
---
title: Range passes through cavalry zones to steady infantry (7.10, 16.4)
rules: blood-and-iron
options: [cavalry, command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3013
  L1: austria leader 7-3-12 corps 4 at 3010
  PC1: prussia cavalry 5-8/3-8 at 3111
dice: [1, 1]
orders:
  austria: [move A1 to 3017]
expect:
  units: {A1: 3017}
---
title: The leader moves last in his corps (16.4)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [1, 1]
orders:
  austria: [move L1 3011, move A1 3011]
expect:
  refused: [16.4]
---
title: The Prussian moves an insubordinate corps in full, and its leader too (16.5)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [6, 6]
orders:
  prussia: [move A1 to 3014, move L1 to 3012]
expect:
  units: {A1: 3014, L1: 3012}
---
title: The Austrian cannot move an insubordinate corps (16.5)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [6, 6]
orders:
  austria: [move A1 3011]
expect:
  refused: [16.5]
---
title: Insubordinate units must stay within their leader's range (16.5)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [6, 6]
orders:
  prussia: [move A1 to 3014]
expect:
  refused: [16.5]
---
title: An insubordinate unit out of range moves half (16.5)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3015
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [6, 6]
orders:
  prussia: [move A1 to 3018]
expect:
  refused: [16.1]
---
title: Insubordinate corps move first (16.5)
rules: blood-and-iron
options: [command, stacking]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  A3: austria infantry 8-4/4-4 corps 2 at 3009
  L2: austria leader 7-3-12 corps 2 at 3009
dice: [6, 6, 1, 1]
orders:
  prussia: [move A1 3011]
  austria: [move A3 3010]
expect:
  units: {A1: 3011, A3: 3010}
---
title: The Austrian fights the battles of an insubordinate corps (16.5)
rules: blood-and-iron
options: [command]
phases: [austria movement, austria combat]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  P1: prussia infantry 9-5/5-5 at 3012
result: -/-
dice: [6, 6, 3, 4]
orders:
  prussia: [move A1 3011]
  austria: [attack 3012 with A1]
expect:
  odds: ["1:2"]
---
title: The Prussian picks half of the insubordinate cavalry (16.5)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  AC1: austria cavalry 4-8/2-8 at 2010
  AC2: austria cavalry 4-8/2-8 at 2110
  AC3: austria cavalry 4-8/2-8 at 2210
  BEN: austria leader 7-2-12 at 3010
dice: [6, 6]
orders:
  prussia: [move AC2 2111]
expect:
  units: {AC2: 2111}
---
title: Half of three cavalry units is one (16.5)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  AC1: austria cavalry 4-8/2-8 at 2010
  AC2: austria cavalry 4-8/2-8 at 2110
  AC3: austria cavalry 4-8/2-8 at 2210
  BEN: austria leader 7-2-12 at 3010
dice: [6, 6]
orders:
  prussia: [move AC2 2111, move AC3 2211]
expect:
  refused: [16.5]
---
title: Horse guns count among the insubordinate cavalry (16.5)
rules: blood-and-iron
options: [artillery, command]
phases: [austria movement]
units:
  AC1: austria cavalry 4-8/2-8 corps 1LC at 2010
  AH1: austria horse artillery C-1-6 corps 1LC at 2010
  BEN: austria leader 7-2-12 at 3010
dice: [6, 6]
orders:
  prussia: [move AC1 2011]
expect:
  units: {AC1: 2011}
---
title: Benedek rolls for cavalry and reserve guns, at any range (16.6)
rules: blood-and-iron
options: [artillery, command]
phases: [austria movement]
units:
  AC1: austria cavalry 4-8/2-8 at 1001
  AG1: austria artillery B-1-6 at 2001
  BEN: austria leader 7-2-12 at 4030
dice: [3, 4, 4, 4]
orders:
  austria: [move AC1 to 1009, move AG1 to 2004]
expect:
  units: {AC1: 1009, AG1: 2004 moved}
---
title: Benedek's own rolls get no bonus (16.6, 16.8)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  AC1: austria cavalry 4-8/2-8 at 3010
  BEN: austria leader 7-2-12 at 3010
dice: [4, 4]
orders:
  austria: [move AC1 to 3015]
expect:
  refused: [16.1]
---
title: A corps' guns use its roll at any range (16.6)
rules: blood-and-iron
options: [artillery, command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  AG1: austria artillery B-1-6 corps 4 at 1001
dice: [3, 4]
orders:
  austria: [move AG1 to 1007]
expect:
  units: {AG1: 1007 moved}
---
title: A corps' cavalry uses its roll at any range (16.6)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  AC1: austria cavalry 4-8/2-8 corps 4 at 1001
dice: [3, 4]
orders:
  austria: [move AC1 to 1009]
expect:
  units: {AC1: 1009}
---
title: A corps in reserve does not roll or move (16.7)
rules: blood-and-iron
options: [command]
phases: [austria reserves, austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
orders:
  austria: [reserve 4th corps, move A1 3011]
expect:
  refused: [16.7]
---
title: A corps in reserve does not bombard (16.7)
rules: blood-and-iron
options: [artillery, command]
phases: [austria reserves, austria bombardment]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  AG1: austria artillery B-1-6 corps 4 at 3010
  P1: prussia infantry 9-5/5-5 at 3016
hit: 3
orders:
  austria: [reserve 4th corps, bombard P1 with AG1]
expect:
  refused: [16.7]
---
title: No reserve is made within five hexes of the enemy (16.7)
rules: blood-and-iron
options: [command]
phases: [austria reserves]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  P1: prussia infantry 9-5/5-5 at 3015
orders:
  austria: [reserve 4th corps]
expect:
  refused: [16.7]
---
title: Only two corps can be in reserve (16.7)
rules: blood-and-iron
options: [command]
phases: [austria reserves]
units:
  L1: austria leader 7-3-12 corps 1 at 3010
  L2: austria leader 7-3-12 corps 2 at 3010
  L3: austria leader 7-3-12 corps 3 at 3010
orders:
  austria:
    - reserve 1st corps, 2nd corps, 3rd corps
expect:
  refused: [16.7]
---
title: Horse guns in reserve do not advance (12.8, 16.7)
rules: blood-and-iron
options: [artillery, command]
phases: [austria reserves, prussia movement, austria combat]
units:
  A1: austria infantry 8-4/4-4 corps 2 at 3010
  AH1: austria horse artillery C-1-6 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3020
  P1: prussia infantry 9-6/5-6 at 3004
result: -/1
dice: [3, 4]
orders:
  prussia: [move P1 to 3009, retreat P1]
  austria: [reserve 4th corps, attack 3009 with A1, advance AH1 to 3009]
expect:
  units: {P1: 2908 retreated}
  refused: [12.8]
---
title: A corps stays in reserve until it is released, and may rally (16.7)
rules: blood-and-iron
options: [command]
phases: [austria reserves, austria movement, austria rally, austria reserves, austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010 disrupted
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [1]
orders:
  austria: [reserve 4th corps]
expect:
  units: {A1: 3010}
  reserves: [4th corps]
---
title: A reserve defends normally, and the enemy's approach releases it (16.7)
rules: blood-and-iron
options: [command]
phases: [austria reserves, prussia movement, prussia combat, austria reserves]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  P1: prussia infantry 9-6/5-6 at 3016
result: -/-
dice: [3, 4]
orders:
  prussia: [move P1 to 3011, attack 3010 with P1]
  austria: [reserve 4th corps]
expect:
  odds: ["1:1"]
  reserves: []
---
title: Benedek takes two off the roll of a leader within four hexes (16.8)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  BEN: austria leader 7-2-12 at 3006
dice: [4, 5]
orders:
  austria: [move A1 to 3014]
expect:
  units: {A1: 3014}
---
title: Benedek does not help from five hexes (16.8)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  BEN: austria leader 7-2-12 at 3005
dice: [4, 4]
orders:
  austria: [move A1 to 3014]
expect:
  refused: [16.1]
---
title: Benedek's bonus also averts insubordination (16.8)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  BEN: austria leader 7-2-12 at 3006
dice: [6, 6]
orders:
  austria: [move A1 3011]
expect:
  units: {A1: 3011}
---
title: Benedek moves last (16.8)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
  BEN: austria leader 7-2-12 at 3006
dice: [1, 1]
orders:
  austria: [move BEN 3007, move A1 3011]
expect:
  refused: [16.8]
---
title: A caught leader escapes on a 4, to the nearest friend (16.9)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  L1: austria leader 7-3-12/5-2-12 corps 4 at 1009
  A1: austria infantry 8-4/4-4 corps 4 at 2020
  A2: austria infantry 8-4/4-4 corps 2 at 3030
dice: [2, 2]
orders:
  prussia: [move P1 1009 1010]
expect:
  units: {P1: 1010, L1: 2020}
  replaced: []
---
title: The owner picks among equally near units (16.9)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  L1: austria leader 7-3-12 corps 4 at 1010
  A1: austria infantry 8-4/4-4 corps 4 at 1014
  A2: austria infantry 8-4/4-4 corps 4 at 1410
dice: [6, 6]
orders:
  prussia: [move P1 1009 1010]
  austria: [retreat L1 to 1410]
expect:
  units: {L1: 1410}
---
title: A leader cannot escape to a farther unit (16.9)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  L1: austria leader 7-3-12/5-2-12 corps 4 at 1009
  A1: austria infantry 8-4/4-4 corps 4 at 2020
  A2: austria infantry 8-4/4-4 corps 4 at 3030
dice: [6, 6]
orders:
  prussia: [move P1 1009]
  austria: [retreat L1 to 3030]
expect:
  refused: [16.9]
---
title: A leader stays when his stack retreats, and an advance catches him (16.9)
rules: blood-and-iron
options: [command]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 corps 4 at 1010
  L1: austria leader 7-3-12 corps 4 at 1010
result: -/1
dice: [3, 4, 1, 2]
orders:
  prussia: [attack 1010 with P1, advance P1 to 1010]
  austria: [retreat A1 to 1011]
expect:
  units: {L1: 1011}
  replaced: [L1]
---
title: A retreat catches a leader too (12.5, 16.9)
rules: blood-and-iron
options: [command]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 corps 4 at 1010
  L1: austria leader 7-3-12 corps 4 at 1008
result: 1/-
dice: [3, 4, 3, 3]
orders:
  prussia: [attack 1010 with P1, retreat P1 to 1008]
expect:
  units: {P1: 1008 retreated, L1: 1010}
---
title: A replacement commands with the ratings on the counter's back (16.10)
rules: blood-and-iron
options: [command]
phases: [prussia movement, austria movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  L1: austria leader 7-3-12/5-2-12 corps 4 at 1009
  A1: austria infantry 8-4/4-4 corps 4 at 2020
dice: [1, 1, 3, 3]
orders:
  prussia: [move P1 1009]
  austria: [move A1 to 2023]
expect:
  refused: [16.1]
---
title: A replacement who falls stays in play (16.10)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  L1: austria leader 7-3-12/5-2-12 corps 4 at 1009 replaced
  A1: austria infantry 8-4/4-4 corps 4 at 2020
dice: [1, 1]
orders:
  prussia: [move P1 1009]
expect:
  units: {L1: 2020}
  replaced: [L1]
