title: A unit may not skip a hex (2.2, 9.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1005
orders:
  prussia: [move P1 1007]
expect:
  refused: [9.1]
---
title: A unit moves once in a phase (9.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1005
orders:
  prussia: [move P1 1006, move P1 1007]
expect:
  refused: [9.1]
---
title: Movement points are not saved for the next turn (2.9, 9.1)
rules: blood-and-iron
phases: [prussia movement, prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1005
orders:
  prussia: [move P1 1006, move P1 to 1012]
expect:
  units: {P1: 1006}
  refused: [9.1]
---
title: A player moves only his own units (2.5, 9.1)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1005
  A1: austria infantry 8-4/4-4 at 2020
orders:
  prussia: [move A1 2021]
expect:
  refused: [9.1]
---
title: No unit leaves the map (9.2)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1001
orders:
  prussia: [move P1 1000]
expect:
  refused: [9.2]
---
title: No unit crosses the Elbe (9.2)
rules: blood-and-iron
scenario: grand
phases: [prussia movement]
units:
  JAN: 4816
orders:
  prussia: [move JAN 4817]
expect:
  refused: [9.2]
---
title: No unit enters an enemy's hex (9.3)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1010]
expect:
  refused: [9.3]
---
title: A hexside's cost is added to the hex's (9.4)
rules: blood-and-iron
phases: [prussia movement]
map:
  woods: [1006]
  creek: [1005/1006]
costs: {woods: 3, creek: 1}
units:
  P1: prussia infantry 9-5/5-5 at 1005
orders:
  prussia: [move P1 1006 1007 1008]
expect:
  refused: [9.1]
---
title: A unit can always move one hex (9.4)
rules: blood-and-iron
phases: [prussia movement]
map:
  woods: [1006]
  river: [1005/1006]
  level 2: [1006]
costs: {woods: 2, river: 3}
units:
  P1: prussia infantry 5-3/3-3 at 1005
orders:
  prussia: [move P1 1006]
expect:
  units: {P1: 1006}
---
title: That one hex takes all its movement (9.4)
rules: blood-and-iron
phases: [prussia movement]
map:
  woods: [1006]
  highway: [[1006, 1007]]
costs: {woods: 4}
units:
  P1: prussia infantry 5-3/3-3 at 1005
orders:
  prussia: [move P1 1006 1007]
expect:
  refused: [9.1]
---
title: The one-hex move does not open prohibited terrain (9.4, 9.7)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
map:
  river: [1005/1006]
units:
  PG1: prussia artillery B-1-6 at 1005
orders:
  prussia: [move PG1 1006]
expect:
  refused: [9.7]
---
title: The highway's rate applies only along it (9.5)
rules: blood-and-iron
phases: [prussia movement]
map:
  highway: [[4226, 4125, 4225, 4224]]
units:
  PC1: prussia cavalry 5-1/3-1 at 4226
orders:
  prussia: [move PC1 4225 4224]
expect:
  refused: [9.1]
---
title: The highway ignores woods (9.5)
rules: blood-and-iron
phases: [prussia movement]
map:
  highway: [[1005, 1006, 1007]]
  woods: [1006, 1007]
costs: {woods: 3}
units:
  P1: prussia infantry 5-1/3-1 at 1005
orders:
  prussia: [move P1 1006 1007]
expect:
  units: {P1: 1007}
---
title: A highway step into a zone of control costs the full hex (9.5)
rules: blood-and-iron
phases: [prussia movement]
map:
  highway: [[1007, 1008, 1009]]
units:
  P1: prussia infantry 5-1/3-1 at 1007
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1008 1009]
expect:
  refused: [9.1]
---
title: A road costs one point a hex, whatever the terrain (9.6)
rules: blood-and-iron
phases: [prussia movement]
map:
  road: [[1005, 1006, 1007]]
  woods: [1006, 1007]
costs: {woods: 3}
units:
  P1: prussia infantry 5-2/3-2 at 1005
orders:
  prussia: [move P1 1006 1007]
expect:
  units: {P1: 1007}
---
title: A road into a zone of control costs hex, hexside and climb (9.6)
rules: blood-and-iron
phases: [prussia movement]
map:
  road: [[1007, 1008, 1009]]
  woods: [1009]
  creek: [1008/1009]
  level 2: [1009]
costs: {woods: 2, creek: 1}
units:
  P1: prussia infantry 9-5/5-5 at 1007
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1008 1009]
expect:
  units: {P1: 1009}
---
title: Four points do not pay for that road and the step before it (9.6)
rules: blood-and-iron
phases: [prussia movement]
map:
  road: [[1007, 1008, 1009]]
  woods: [1009]
  creek: [1008/1009]
  level 2: [1009]
costs: {woods: 2, creek: 1}
units:
  P1: prussia infantry 9-4/5-4 at 1007
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move P1 1008 1009]
expect:
  refused: [9.1]
---
title: Guns cross a river by a bridge, at no cost (9.7)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
map:
  road: [[1007, 1008, 1009]]
  river: [1008/1009]
units:
  PG1: prussia artillery B-1-2 at 1007
orders:
  prussia: [move PG1 1008 1009]
expect:
  units: {PG1: 1009 moved}
---
title: A bridge into a zone of control cannot be used (9.7)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
map:
  road: [[1007, 1008, 1009]]
  river: [1008/1009]
units:
  PG1: prussia artillery B-1-6 at 1008
  P1: prussia infantry 9-5/5-5 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move PG1 1009]
expect:
  refused: [9.7]
---
title: A bridge out of a zone of control cannot be used (9.7)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
map:
  road: [[1007, 1008, 1009]]
  river: [1008/1009]
units:
  PG1: prussia artillery B-1-6 at 1009
  A1: austria infantry 8-4/4-4 at 1010
orders:
  prussia: [move PG1 1008]
expect:
  refused: [9.7]
---
title: A gun cannot retreat over a bridge (9.7, 12.5)
rules: blood-and-iron
options: [artillery]
phases: [austria combat]
map:
  road: [[1007, 1008, 1009]]
  river: [1008/1009]
units:
  PG1: prussia artillery B-1-6 at 1009
  A1: austria infantry 8-4/4-4 at 1010
result: -/1
dice: [3, 4]
orders:
  prussia: [retreat PG1 to 1008]
  austria: [attack 1009 with A1]
expect:
  refused: [9.7]
---
title: Climbing costs one more point (9.8)
rules: blood-and-iron
phases: [prussia movement]
map:
  level 2: [1006]
  level 3: [1007]
units:
  P1: prussia infantry 5-3/3-3 at 1005
orders:
  prussia: [move P1 1006 1007]
expect:
  refused: [9.1]
---
title: Going down costs nothing more, and two levels up cost the same as one (9.8)
rules: blood-and-iron
phases: [prussia movement]
map:
  level 3: [1006]
units:
  P1: prussia infantry 5-3/3-3 at 1005
orders:
  prussia: [move P1 1006 1007]
expect:
  units: {P1: 1007}
---
title: A road takes the cost out of a climb (9.8)
rules: blood-and-iron
phases: [prussia movement]
map:
  level 2: [1006]
  level 3: [1007]
  road: [[1005, 1006, 1007]]
units:
  P1: prussia infantry 5-2/3-2 at 1005
orders:
  prussia: [move P1 1006 1007]
expect:
  units: {P1: 1007}
---
title: A gun that has moved cannot fire in the enemy's turn (9.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement, prussia defensive fire]
units:
  PG1: prussia artillery B-1-6 at 1007
  A1: austria infantry 8-4/4-4 at 1010
hit: 3
orders:
  prussia: [move PG1 1008, bombard A1 with PG1]
expect:
  refused: [9.9]
---
title: A gun is ready again after a movement phase at rest (9.9)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement, prussia defensive fire]
units:
  PG1: prussia artillery B-1-6 at 1008 moved
  A1: austria infantry 8-4/4-4 at 1010
hit: 3
dice: [1]
orders:
  prussia: [bombard A1 with PG1]
expect:
  units: {PG1: 1008, A1: 1010 disrupted}
---
title: Horse guns stay ready after half their allowance, rounded up (9.10)
rules: blood-and-iron
options: [artillery]
phases: [prussia movement]
units:
  PH1: prussia horse artillery C-1-7 at 1001
  PH2: prussia horse artillery C-1-7 at 2001
orders:
  prussia: [move PH1 to 1005, move PH2 to 2006]
expect:
  units: {PH1: 1005, PH2: 2006 moved}
---
title: Half a horse gun's allowance is counted after any halving (9.10)
rules: blood-and-iron
options: [artillery, weather]
phases: [prussia movement]
weather: heavy rain
units:
  PH1: prussia horse artillery C-1-6 at 1001
  PH2: prussia horse artillery C-1-6 at 2001
orders:
  prussia: [move PH1 to 1003, move PH2 to 2004]
expect:
  units: {PH1: 1003, PH2: 2004 moved}
---
title: A leader pays one point a hex, whatever the terrain (9.11)
rules: blood-and-iron
options: [command]
phases: [austria movement]
map:
  woods: [3011, 3012, 3013]
  river: [3011/3012]
  level 2: [3013]
costs: {woods: 9, river: 9}
units:
  L1: austria leader 7-3-12 corps 4 at 3010
dice: [1, 1]
orders:
  austria: [move L1 3011 3012 3013]
expect:
  units: {L1: 3013}
