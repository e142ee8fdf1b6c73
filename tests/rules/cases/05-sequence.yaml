title: An order out of its phase is refused (5.1)
rules: blood-and-iron
phases: [prussia movement, prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, move P1 1008]
expect:
  refused: [5.1]
---
title: The defender's guns fire between movement and combat (5.2)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1005
expect:
  next: austria defensive fire
---
title: The Austrian turn follows the Prussian rally (5.2)
rules: blood-and-iron
phases: [prussia rally]
units:
  P1: prussia infantry 9-5/5-5 at 1005
expect:
  next: austria bombardment
---
title: A whole player turn, from bombardment to rally (5.2)
rules: blood-and-iron
options: [artillery]
phases: [prussia bombardment, prussia movement, austria defensive fire, prussia combat, prussia rally]
units:
  P1: prussia infantry 9-5/5-5 at 1007
  P2: prussia infantry 9-5/5-5 at 1003 disrupted
  PG1: prussia artillery B-1-6 at 1210
  A1: austria infantry 8-4/4-4 at 1010
  AG1: austria artillery B-1-6 at 0808
result: -/1
hit: 3
dice: [2, 6, 3, 4, 4]
orders:
  prussia: [bombard A1 with PG1, move P1 1008 1009, attack 1010 with P1, advance P1 to 1010]
  austria: [bombard P1 with AG1, retreat A1 to 1011]
expect:
  odds: ["2:1"]
  units: {P1: 1010, P2: 1003, A1: 1011 disrupted retreated}
