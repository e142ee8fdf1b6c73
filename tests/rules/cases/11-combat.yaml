title: Every enemy in a zone of control must be attacked (11.1)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1008
orders:
  prussia: [attack 1010 with P1]
expect:
  refused: [11.1]
---
title: A hex is attacked only once (11.1)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1109
orders:
  prussia: [attack 1010 with P1, attack 1010 with P2]
expect:
  refused: [11.1]
---
title: Guns need not attack, and make no target compulsory (11.1)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  PG1: prussia artillery B-1-6 at 1009
  A1: austria infantry 8-4/4-4 at 1010
expect:
  odds: []
---
title: Battles are fought in the order of their lines (11.1, 11.2)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 2009
  A2: austria infantry 4-4/2-4 at 2010
result: -/-
dice: [3, 4, 3, 4]
orders:
  prussia: [attack 2010 with P2, attack 1010 with P1]
expect:
  odds: ["2:1", "1:1"]
---
title: All battles are declared before any is rolled (11.1)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 2009
  A2: austria infantry 8-4/4-4 at 2010
result: 1/-
dice: [3, 4, 3, 4]
orders:
  prussia: [attack 1010 with P1, disrupt P1, attack 2010 with P2]
expect:
  refused: [11.1]
---
title: A unit that retreats into a later battle adds nothing to it (11.1)
rules: blood-and-iron
phases: [prussia combat]
map:
  town: [1011]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1012
  A2: austria infantry 8-4/4-4 at 1011
result: -/2
dice: [3, 4, 3, 4]
orders:
  prussia: [attack 1010 with P1, attack 1011 with P2]
  austria: [retreat A1 to 1011, retreat A2 to 1110]
expect:
  odds: ["1:1", "1:1"]
  units: {A1: 1011 retreated, A2: 1110 retreated}
---
title: One unit may attack several hexes together (2.7, 11.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1008
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 1008 with P1]
expect:
  odds: ["1:2"]
---
title: A stack's units may attack different hexes (11.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1009
  A2: austria infantry 8-4/4-4 at 1008
result: -/-
dice: [3, 4, 3, 4]
orders:
  prussia: [attack 1010 with P1, attack 1008 with P2]
expect:
  odds: ["1:1", "1:1"]
---
title: Every attacker must touch every defender (11.3)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  P2: prussia infantry 9-5/5-5 at 1011
  A2: austria infantry 8-4/4-4 at 1008
orders:
  prussia: [attack 1010 1008 with P1 P2]
expect:
  refused: [11.3]
---
title: Guns take no part in an attack (11.3)
rules: blood-and-iron
options: [artillery]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  PG1: prussia artillery B-1-6 at 1009
orders:
  prussia: [attack 1010 with P1 PG1]
expect:
  refused: [11.3]
---
title: A unit cannot be split between two battles (11.4)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1008
orders:
  prussia: [attack 1010 with P1, attack 1008 with P1]
expect:
  refused: [11.4]
---
title: Odds above the table are six to one (11.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 1-4/1-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  odds: ["6:1"]
---
title: Odds below the table are one to five (11.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 1-5/1-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  odds: ["1:5"]
---
title: Seven against eight is one to two (11.5)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 7-5/4-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  odds: ["1:2"]
---
title: A six at even odds costs each side a point, as printed (2.11, 11.6, 12.1)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
dice: [2, 4]
orders:
  prussia: [attack 1010 with P1, disrupt P1]
  austria: [disrupt A1]
expect:
  units: {P1: 1009 disrupted, A1: 1010 disrupted}
