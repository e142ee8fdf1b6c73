title: A low roll moves the weather marker left, to clear (6.2)
rules: blood-and-iron
options: [weather]
phases: [weather, weather]
weather: light rain
dice: [1, 1]
expect:
  weather: clear
---
title: A middling roll leaves the weather as it is (6.2)
rules: blood-and-iron
options: [weather]
phases: [weather]
weather: light rain
dice: [3]
expect:
  weather: light rain
---
title: The beginners' game rolls no weather and is always clear (6.3)
rules: blood-and-iron
phases: [weather, prussia movement]
weather: heavy rain
units:
  P1: prussia infantry 9-5/5-5 at 1001
orders:
  prussia: [move P1 to 1006]
expect:
  units: {P1: 1006}
  weather: clear
---
title: Light rain does not slow anybody (6.4)
rules: blood-and-iron
options: [weather]
phases: [prussia movement]
weather: light rain
units:
  P1: prussia infantry 9-5/5-5 at 1001
orders:
  prussia: [move P1 to 1006]
expect:
  units: {P1: 1006}
---
title: Heavy rain halves five movement points to three (6.5)
rules: blood-and-iron
options: [weather]
phases: [prussia movement]
weather: heavy rain
units:
  P1: prussia infantry 9-5/5-5 at 1001
orders:
  prussia: [move P1 to 1004]
expect:
  units: {P1: 1004}
---
title: A fourth hex is too far in heavy rain (6.5)
rules: blood-and-iron
options: [weather]
phases: [prussia movement]
weather: heavy rain
units:
  P1: prussia infantry 9-5/5-5 at 1001
orders:
  prussia: [move P1 to 1005]
expect:
  refused: [6.5]
---
title: Heavy rain adds two to a shot (6.5, 13.8)
rules: blood-and-iron
options: [artillery, weather]
phases: [prussia bombardment]
weather: heavy rain
units:
  PG1: prussia artillery B-1-6 at 1007
  PG2: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
  A2: austria infantry 8-4/4-4 at 1010
hit: 4
dice: [3, 2]
orders:
  prussia: [bombard A1 with PG1, bombard A2 with PG2]
expect:
  units: {A1: 1010, A2: 1010 disrupted}
---
title: Rain and lack of command halve in turn, from five to two (6.5, 16.1)
rules: blood-and-iron
options: [command, weather]
phases: [austria movement]
weather: heavy rain
units:
  A1: austria infantry 8-5/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [4, 4]
orders:
  austria: [move A1 to 3012]
expect:
  units: {A1: 3012}
---
title: Rain and lack of command leave no third hex (6.5, 16.1)
rules: blood-and-iron
options: [command, weather]
phases: [austria movement]
weather: heavy rain
units:
  A1: austria infantry 8-5/4-4 corps 4 at 3010
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [4, 4]
orders:
  austria: [move A1 to 3013]
expect:
  refused: [16.1]
