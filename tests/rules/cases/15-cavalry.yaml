title: Cavalry is not halved against a defender in woods (15.1)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
map:
  woods: [1010]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  A1: austria infantry 5-4/3-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1]
expect:
  odds: ["1:1"]
---
title: One defender in a town is enough to spoil clear terrain (15.1)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
map:
  town: [1109]
units:
  PC1: prussia cavalry 8-8/4-8 at 1009
  A1: austria infantry 4-4/2-4 at 1010
  A2: austria infantry 4-4/2-4 at 1109
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 1109 with PC1]
expect:
  odds: ["1:1"]
---
title: Defending cavalry is halved, and so is the cavalry attacking it (15.1)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 4-5/2-5 at 1009
  PC1: prussia cavalry 8-8/4-8 at 1109
  AC1: austria cavalry 4-8/2-8 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 PC1]
expect:
  odds: ["4:1"]
---
title: Cavalry against cavalry fights at its printed strength (15.1)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 9-8/5-8 at 1009
  AC1: austria cavalry 3-8/2-8 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1]
expect:
  odds: ["3:1"]
---
title: Steady cavalry is doubled against disrupted units (15.1)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  PC2: prussia cavalry 5-8/3-8 at 1009 disrupted
  A1: austria infantry 8-4/4-4 at 1010 disrupted
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1 PC2]
expect:
  odds: ["3:1"]
---
title: Cavalry is halved first and doubled after (15.1)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 1-5/1-5 at 1009
  PC1: prussia cavalry 3-8/2-8 at 1109
  AC1: austria cavalry 4-8/2-8 at 1010 disrupted
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1 PC1]
expect:
  odds: ["5:1"]
---
title: Without the option cavalry is fast infantry (15.1)
rules: blood-and-iron
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  A1: austria infantry 5-4/3-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1]
expect:
  odds: ["1:1"]
---
title: Cavalry cannot withdraw from cavalry alone (15.2)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  AC1: austria cavalry 4-8/2-8 at 1010
orders:
  prussia: [attack 1010 with PC1]
  austria: [withdraw AC1 to 1011]
expect:
  refused: [15.2]
---
title: Disrupted cavalry cannot withdraw (15.2)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  AC1: austria cavalry 4-8/2-8 at 1010 disrupted
orders:
  prussia: [attack 1010 with P1]
  austria: [withdraw AC1 to 1011]
expect:
  refused: [15.2]
---
title: Cavalry with nowhere to go cannot withdraw (15.2)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  P2: prussia infantry 9-5/5-5 at 1011
  AC1: austria cavalry 4-8/2-8 at 1010
orders:
  prussia: [attack 1010 with P1 P2]
  austria: [withdraw AC1]
expect:
  refused: [15.2]
---
title: The odds are worked out again for those who stay (15.2)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
  AC1: austria cavalry 4-8/2-8 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [withdraw AC1 to 1011]
expect:
  odds: ["1:1"]
  units: {AC1: 1011}
---
title: No advance follows if those who stayed die where they stand (12.8, 15.2)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010 disrupted
  AC1: austria cavalry 4-8/2-8 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1, advance P1 to 1010]
  austria: [withdraw AC1 to 1011, disrupt A1]
expect:
  refused: [12.8]
---
title: A gun may withdraw with its cavalry (13.12, 15.2)
rules: blood-and-iron
options: [artillery, cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  AC1: austria cavalry 4-8/2-8 at 1010
  AH1: austria horse artillery C-1-6 at 1010
orders:
  prussia: [attack 1010 with P1]
  austria: [withdraw AC1 AH1 to 1011]
expect:
  odds: []
  units: {AC1: 1011, AH1: 1011}
---
title: A gun that its cavalry leaves behind defends alone (13.12, 15.2)
rules: blood-and-iron
options: [artillery, cavalry]
phases: [prussia combat]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  AC1: austria cavalry 4-8/2-8 at 1010
  AH1: austria horse artillery C-1-6 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with P1]
  austria: [withdraw AC1 to 1011]
expect:
  odds: ["6:1"]
  units: {AH1: 1010}
---
title: A death ride is at printed strength, and disrupts the riders (15.3)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  A1: austria infantry 5-4/3-4 at 1010
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1 as death ride]
expect:
  odds: ["1:1"]
  units: {PC1: 1009 disrupted}
---
title: A death ride is not doubled either (15.3)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  A1: austria infantry 8-4/4-4 at 1010 disrupted
result: -/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1 as death ride]
expect:
  odds: ["1:1"]
---
title: The riders are disrupted before they take their loss (15.3)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: 1/-
dice: [3, 4]
orders:
  prussia: [attack 1010 with PC1 as death ride, disrupt PC1]
expect:
  units: {PC1: eliminated}
---
title: A death ride needs infantry to ride at (15.3)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  AC1: austria cavalry 4-8/2-8 at 1010
orders:
  prussia: [attack 1010 with PC1 as death ride]
expect:
  refused: [15.3]
---
title: A death ride needs all its cavalry steady (15.3)
rules: blood-and-iron
options: [cavalry]
phases: [prussia combat]
units:
  PC1: prussia cavalry 5-8/3-8 at 1009
  PC2: prussia cavalry 5-8/3-8 at 1009 disrupted
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [attack 1010 with PC1 PC2 as death ride]
expect:
  refused: [15.3]
