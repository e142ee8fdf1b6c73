title: A disrupted unit fights with the values on its back (14.1)
rules: blood-and-iron
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009 disrupted
  A1: austria infantry 8-4/4-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
expect:
  odds: ["1:2"]
---
title: A disrupted unit moves with the values on its back (14.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-3 at 1001 disrupted
orders:
  prussia: [move P1 to 1005]
expect:
  refused: [9.1]
---
title: Austrians rally on a 3 and not on a 4, in the order of their units (14.2)
rules: blood-and-iron
phases: [austria rally]
units:
  A2: austria infantry 8-4/4-4 at 2020 disrupted
  A1: austria infantry 8-4/4-4 at 1010 disrupted
  P1: prussia infantry 9-5/5-5 at 3030 disrupted
dice: [3, 4]
expect:
  units: {A2: 2020, A1: 1010 disrupted, P1: 3030 disrupted}
---
title: Prussians do not rally on a 5 (14.2)
rules: blood-and-iron
phases: [prussia rally]
units:
  P1: prussia infantry 9-5/5-5 at 1010 disrupted
dice: [5]
expect:
  units: {P1: 1010 disrupted}
---
title: An enemy leader does not prevent a rally (14.2)
rules: blood-and-iron
options: [command]
phases: [prussia rally]
units:
  P1: prussia infantry 9-5/5-5 at 1010 disrupted
  L1: austria leader 7-3-12 corps 4 at 1011
dice: [4]
expect:
  units: {P1: 1010}
---
title: An enemy gun prevents a rally (14.2)
rules: blood-and-iron
options: [artillery]
phases: [prussia rally]
units:
  P1: prussia infantry 9-5/5-5 at 1010 disrupted
  AG1: austria artillery B-1-6 at 1013
expect:
  units: {P1: 1010 disrupted}
