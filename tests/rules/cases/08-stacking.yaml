title: Two units may share a hex, and a third may not (8.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  P2: prussia infantry 9-5/5-5 at 1008
  P3: prussia infantry 9-5/5-5 at 1007
orders:
  prussia: [move P3 1008]
expect:
  refused: [8.1]
---
title: A hex can be passed once a unit has left it (8.2)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008
  P2: prussia infantry 9-5/5-5 at 1008
  P3: prussia infantry 9-5/5-5 at 1007
orders:
  prussia: [move P1 1108, move P3 1008 1009]
expect:
  units: {P3: 1009}
---
title: A steady unit may join a disrupted one (8.3)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1008 disrupted
  P2: prussia infantry 9-5/5-5 at 1007
orders:
  prussia: [move P2 1008]
expect:
  units: {P1: 1008 disrupted, P2: 1008}
---
title: Beginners stack any corps and arms together (8.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 corps 2 at 1008
  PC1: prussia cavalry 5-8/3-8 corps 3 at 1007
orders:
  prussia: [move PC1 1008]
expect:
  units: {PC1: 1008}
---
title: Different corps do not stack, even in passing (2.6, 8.2, 8.4)
rules: blood-and-iron
options: [stacking]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 corps 2 at 1008
  P2: prussia infantry 9-5/5-5 corps 3 at 1007
orders:
  prussia: [move P2 1008 1009]
expect:
  refused: [8.4]
---
title: Infantry and cavalry of one corps do not stack (8.4)
rules: blood-and-iron
options: [stacking]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 corps 2 at 1008
  PC1: prussia cavalry 5-8/3-8 corps 2 at 1007
orders:
  prussia: [move PC1 1008]
expect:
  refused: [8.4]
---
title: A gun stacks with any arm of its own corps (8.4)
rules: blood-and-iron
options: [artillery, stacking]
phases: [prussia movement]
units:
  PC1: prussia cavalry 5-8/3-8 corps 2 at 1008
  PG1: prussia artillery B-1-6 corps 2 at 1007
orders:
  prussia: [move PG1 1008]
expect:
  units: {PG1: 1008 moved}
---
title: A gun does not stack with another corps (8.4)
rules: blood-and-iron
options: [artillery, stacking]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 corps 2 at 1008
  PG1: prussia artillery B-1-6 corps 3 at 1007
orders:
  prussia: [move PG1 1008]
expect:
  refused: [8.4]
---
title: Reserve guns stack with any corps of their army (8.4)
rules: blood-and-iron
options: [artillery, stacking]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 corps 2 at 1008
  PG1: prussia artillery B-1-6 corps reserve at 1007
orders:
  prussia: [move PG1 1008]
expect:
  units: {PG1: 1008 moved}
---
title: Reserve guns do not stack with another army (8.4)
rules: blood-and-iron
options: [artillery, stacking]
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 corps guard army 2 at 1008
  PG1: prussia artillery B-1-6 corps reserve at 1007
orders:
  prussia: [move PG1 1008]
expect:
  refused: [8.4]
---
title: Austrian cavalry stacks by division (8.4)
rules: blood-and-iron
scenario: grand
options: [stacking]
phases: [austria movement]
units:
  APP: 3028
  BEL: 3029
orders:
  austria: [move BEL 3028]
expect:
  refused: [8.4]
---
title: A hit on a stack strikes one unit (8.5)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
hit: 3
dice: [1]
orders:
  prussia: [bombard A2 with PG1]
expect:
  units: {A1: 1010, A2: 1010 disrupted}
---
title: A gun cannot fire at a stack as a whole (8.5)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
hit: 3
orders:
  prussia: [bombard 1010 with PG1]
expect:
  refused: [8.5]
---
title: Leaders do not count toward stacking (8.6)
rules: blood-and-iron
options: [command, stacking]
phases: [austria movement]
units:
  A1: austria infantry 8-4/4-4 corps 4 at 3010
  A2: austria infantry 8-4/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3009
  BEN: austria leader 7-2-12 at 3008
dice: [1, 1]
orders:
  austria: [move L1 3010, move BEN to 3010]
expect:
  units: {L1: 3010, BEN: 3010}
