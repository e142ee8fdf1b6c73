title: A friendly unit does not cancel a zone of control (7.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  P2: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1009 1108]
expect:
  refused: [7.3]
---
title: Guns have a zone of control (7.1)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  AG1: austria artillery B-1-6 at 1010
orders:
  prussia: [move P1 1009 1108]
expect:
  refused: [7.3]
---
title: Disrupted units have a zone of control (7.1, 14.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  A1: austria infantry 8-4/4-4 at 1010 disrupted
orders:
  prussia: [move P1 1009 1108]
expect:
  refused: [7.3]
---
title: Leaders have no zone of control (7.1)
rules: blood-and-iron
options: [command]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  L1: austria leader 7-3-12 corps 4 at 1010
orders:
  prussia: [move P1 1009 1109 1110]
expect:
  units: {P1: 1110}
---
title: A zone of control reaches out of a town (7.2)
rules: blood-and-iron
phases: [prussia movement]
map:
  town: [1010]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1009 1108]
expect:
  refused: [7.3]
---
title: A unit in a town need not attack, and makes no target compulsory (7.2, 11.1)
rules: blood-and-iron
phases: [prussia combat]
map:
  town: [1009]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
expect:
  odds: []
  units: {P1: 1009}
---
title: A unit in a town may attack (7.2)
rules: blood-and-iron
phases: [prussia combat]
map:
  town: [1009]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  odds: ["1:1"]
---
title: A unit next to an enemy town must attack it (7.2, 7.5)
rules: blood-and-iron
phases: [prussia combat]
map:
  town: [1010]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
expect:
  refused: [7.5]
---
title: A unit that attacks elsewhere need not attack a town too (7.2, 11.1)
rules: blood-and-iron
phases: [prussia combat]
map:
  town: [1008]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1008
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  odds: ["1:1"]
---
title: A unit may retreat into a town next to the enemy (7.2, 12.5)
rules: blood-and-iron
phases: [prussia combat]
map:
  town: [1109]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [retreat A1 to 1109]
expect:
  units: {A1: 1109 retreated}
---
title: A unit may go from one zone of control to another (7.3)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1109]
expect:
  units: {P1: 1109}
---
title: A unit that starts in a zone of control moves only one hex (7.3)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1008 1007]
expect:
  refused: [7.3]
---
title: A disrupted unit may not go from zone to zone (7.4)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1009 disrupted
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1109]
expect:
  refused: [7.4]
---
title: A disrupted unit may enter a zone from outside (7.4)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008 disrupted
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1009]
expect:
  units: {P1: 1009 disrupted}
---
title: A unit out of command may not go from zone to zone (7.4, 16.1)
rules: blood-and-iron
options: [command]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 1010
  L1: austria leader 7-3-12 corps 4 at 1011
  P1: prussia infantry 9-5/5-5 at 1009
dice: [4, 4]
orders:
  austria: [move A1 1109]
expect:
  refused: [7.4]
---
title: No retreat leads into a zone of control, even onto a friend (7.6)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1109
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 1109 with P1]
  austria: [retreat A1 to 1109]
expect:
  refused: [7.6]
---
title: Zones of control do not stop an advance (7.7)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1110
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, advance P1 to 1010]
  austria: [retreat A1 to 1011]
expect:
  units: {P1: 1010}
---
title: A unit marked R may not enter a zone of control, even in the beginners' game (7.8)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008 retreated
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1009]
expect:
  refused: [7.8]
---
title: A unit marked R that is still engaged retreats after its combat phase (7.8, 12.7)
rules: blood-and-iron
phases: [prussia movement, prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009 retreated
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [retreat P1 to 1108]
expect:
  odds: []
  units: {P1: 1108 retreated}
---
title: That retreat needs an order if there is a choice (7.8)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009 retreated
  A1: austria infantry 8-4/4-4 at 1010
expect:
  refused: [7.8]
---
title: A gun may not enter a zone of control alone (7.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
units:
  PH1: prussia horse artillery C-1-6 at 1008
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move PH1 1009]
expect:
  refused: [7.9]
---
title: A gun may follow its infantry into a zone of control (7.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  PG1: prussia artillery B-1-6 at 1008
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1009, move PG1 1009]
expect:
  units: {PG1: 1009 moved}
---
title: Steady infantry marches through a cavalry zone (7.10)
rules: blood-and-iron
options: [cavalry]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  AC1: austria cavalry 4-8/2-8 at 1010
orders:
  prussia: [move P1 1009 1109 1110]
expect:
  units: {P1: 1110}
---
title: Disrupted infantry stops in a cavalry zone (7.10)
rules: blood-and-iron
options: [cavalry]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008 disrupted
  AC1: austria cavalry 4-8/2-8 at 1010
orders:
  prussia: [move P1 1009 1108]
expect:
  refused: [7.3]
---
title: Without the cavalry option, cavalry stops infantry (7.10)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  AC1: austria cavalry 4-8/2-8 at 1010
orders:
  prussia: [move P1 1009 1108]
expect:
  refused: [7.3]
---
title: Steady infantry need not attack cavalry (7.10, 11.1)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  AC1: austria cavalry 4-8/2-8 at 1010
expect:
  odds: []
---
title: Cavalry next to steady infantry must attack (7.5, 7.10)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  A1: austria infantry 8-4/4-4 at 1010
expect:
  refused: [7.5]
---
title: Steady infantry retreats through a cavalry zone (7.10, 12.5)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1]
  austria: [retreat A1 to 1109]
expect:
  units: {A1: 1109 retreated}
