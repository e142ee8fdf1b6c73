title: C6.8 A 1 is unlimited drops, a 2 is two, and a 3 is one (D-Day 6)
pack: d-day
options: german-paradrops
mechanisms:
  paradrops: {rolled: [P1, P2, P3]}
phases: [allies ready]
units:
  P1: germany paratroops 5-3 off the map
  P2: germany paratroops 4-3 off the map
  P3: germany paratroops 3-3 off the map
dice: [1, 2, 3]
expect:
  drops: {P1: unlimited, P2: 2, P3: 1}
---
title: C6.8 A 4 is one drop, and a 5 or 6 none (D-Day 6)
pack: d-day
options: german-paradrops
mechanisms:
  paradrops: {rolled: [P1, P2, P3]}
phases: [allies ready]
units:
  P1: germany paratroops 5-3 off the map
  P2: germany paratroops 4-3 off the map
  P3: germany paratroops 3-3 off the map
dice: [4, 5, 6]
expect:
  drops: {P1: 1, P2: 0, P3: 0}
  next: allies set-up
---
title: C6.8 A unit drops within range of a friend, and may attack
pack: d-day
mechanisms:
  paradrops: {range: 5, drops: {P1: 2}}
phases: [allies movement, allies combat]
units:
  P1: allies paratroops 3-3 at 3030
  A1: allies infantry 4-4 at 1005
  G1: germany infantry 1-4 at 1009
result: no effect
orders:
  allies: [drop P1 at 1010, attack 1009 with P1]
expect:
  odds: 3-1
  drops: {P1: 1}
---
title: C6.8 It cannot drop further off
pack: d-day
mechanisms:
  paradrops: {range: 5, drops: {P1: 1}}
phases: [allies movement]
units: {P1: allies paratroops 3-3 at 1012, A1: allies infantry 4-4 at 1005}
orders:
  allies: [drop P1 at 1011]
expect: {refused: C6.8}
---
title: C6.8 A reinforcement may drop within range of its own hexes
pack: d-day
mechanisms:
  paradrops: {range: 5, drops: {P1: 1}}
phases: [allies movement]
units: {P1: allies paratroops 3-3 waiting at 1005}
orders:
  allies: [drop P1 at 1010]
expect:
  units: {P1: 1010}
---
title: C6.8 Some terrain takes no drop
pack: d-day
mechanisms:
  paradrops: {not on: [mountains], drops: {P1: 1}}
phases: [allies movement]
map: {mountains: 1006}
units: {P1: allies paratroops 3-3 at 3030, A1: allies infantry 4-4 at 1005}
orders:
  allies: [drop P1 at 1006]
expect: {refused: C6.8}
---
title: C6.8 A unit with one drop has no second (D-Day 6)
pack: d-day
options: german-paradrops
phases: [germany movement, germany movement]
units: {P1: germany paratroops 5-3 at 3030 with 1 drop, G1: germany infantry 4-4 at 1005}
orders:
  germany: [drop P1 at 1006, next sheet, drop P1 at 1004]
expect:
  refused: C6.8
  units: {P1: 1006}
---
title: C6.8 One turn out of Allied zones is not enough (D-Day 6a)
pack: d-day
options: german-paradrops
phases: [allies movement, germany movement, germany movement]
units:
  P1: germany paratroops 5-3 at 1010 with 1 drop
  G1: germany infantry 4-4 at 2005
  A1: allies infantry 4-4 at 1008
orders:
  allies: [move A1 1009]
  germany: [move P1 1011, next sheet, drop P1 at 2006]
expect: {refused: C6.8}
---
title: C6.8 After two whole turns out of them, it may drop (D-Day 6a)
pack: d-day
options: german-paradrops
phases: [allies movement, germany movement, germany movement, germany movement, germany movement]
units:
  P1: germany paratroops 5-3 at 1010 with unlimited drops
  G1: germany infantry 4-4 at 2005
  A1: allies infantry 4-4 at 1008
orders:
  allies: [move A1 1009]
  germany: [move P1 1011, next sheet, next sheet, next sheet, drop P1 at 2006]
expect:
  units: {P1: 2006}
  drops: {P1: unlimited}
---
title: C6.8 Paratroops drop in the movement of a first impulse of snow (Russian Campaign 18.1)
pack: russian-campaign
mechanisms:
  paradrops: {range: 5, drops: {P1: 1}, weather: [snow]}
weather: snow
phases: [russia movement]
units: {P1: russia paratroops 2-2 at 3030, R1: russia infantry 4-3 at 1005}
orders:
  russia: [drop P1 at 1008]
expect:
  units: {P1: 1008}
---
title: C6.8 Not after its combat (Russian Campaign 18.1)
pack: russian-campaign
mechanisms:
  movement chart: no
  paradrops: {range: 5, drops: {P1: 1}, weather: [snow]}
weather: snow
phases: [russia combat, russia second movement]
units: {P1: russia paratroops 2-2 at 3030, R1: russia infantry 4-3 at 1005}
orders:
  russia: [drop P1 at 1008]
expect: {refused: C6.8}
---
title: C6.8 Nor in other weather (Russian Campaign 18.1)
pack: russian-campaign
mechanisms:
  paradrops: {range: 5, drops: {P1: 1}, weather: [snow]}
phases: [russia movement]
units: {P1: russia paratroops 2-2 at 3030, R1: russia infantry 4-3 at 1005}
orders:
  russia: [drop P1 at 1008]
expect: {refused: C6.8}
---
title: C6.8 One drop cannot carry the next further
pack: d-day
mechanisms:
  paradrops: {range: 5, drops: {P1: 1, P2: 1}}
phases: [allies movement]
units:
  P1: allies paratroops 3-3 at 1005
  P2: allies paratroops 3-3 at 1005
  A1: allies infantry 4-4 at 1005
orders:
  allies: [drop P1 at 1010, drop P2 at 1015]
expect: {refused: C6.8}
---
title: C6.8 A unit that walks out of an enemy zone has not yet rested (D-Day, paradrops)
pack: d-day
mechanisms:
  paradrops: {range: 5, rest: 2, drops: {P1: 1}}
phases: [allies movement, allies movement]
units:
  P1: allies paratroops 3-3 at 1009
  A1: allies infantry 4-4 at 1005
  G1: germany infantry 4-4 at 1010
orders:
  allies: [move P1 to 1007, next sheet, drop P1 at 1003]
expect: {refused: C6.8}
