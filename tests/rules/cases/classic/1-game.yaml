title: C1.1 Combat follows movement
pack: d-day
rulebook: {sequence: [movement, combat]}
phases: [allies movement]
expect: {next: allies combat}
---
title: C1.1 The second side's player turn follows the first's
pack: d-day
rulebook: {sequence: [movement, combat]}
phases: [allies movement, allies combat]
expect: {next: germany movement}
---
title: C1.1 Each impulse takes one sheet, and a unit may move in both
pack: d-day
rulebook: {sequence: [movement, combat, movement, combat]}
phases: [allies movement, allies second movement]
units: {A1: allies infantry 4-2 at 1010}
orders:
  allies: [move A1 to 1012, next sheet, move A1 to 1014]
expect:
  units: {A1: 1014}
  asked: [allies turn, allies turn]
---
title: C1.1 Units are not placed once play has begun
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [place A1 at 1015]
expect: {refused: C1.1}
---
title: C1.2 A unit sets up in its zone, or else in its default hex
pack: d-day
phases: [allies set-up]
units:
  A1: allies infantry 4-4 sets up at 1010 or in 1010-1015
  A2: allies infantry 4-4 sets up at 1011 or in 1010-1015
orders:
  allies: [place A1 at 1014]
expect:
  units: {A1: 1014, A2: 1011}
---
title: C1.2 A unit cannot set up outside its zone
pack: d-day
phases: [allies set-up]
units: {A1: allies infantry 4-4 sets up at 1010 or in 1010-1015}
orders:
  allies: [place A1 at 1016]
expect: {refused: C1.2}
---
title: C1.2 A reinforcement does not set up
pack: d-day
phases: [allies set-up]
units: {A1: allies infantry 4-4 due on turn 2 at 1010}
orders:
  allies: [place A1 at 1010]
expect: {refused: C1.2}
---
title: C1.2 A unit whose default hex is full takes the nearest with room
pack: d-day
rulebook: {stacking: 1}
phases: [allies set-up]
units:
  A1: allies infantry 4-4 sets up at 1015 or in 1010-1015
  A2: allies infantry 4-4 sets up at 1010 or in 1010-1015
orders:
  allies: [place A1 at 1010]
expect:
  units: {A1: 1010, A2: 1011}
---
title: C1.3 The enemy's units take no orders
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1005, G1: germany infantry 4-4 at 1010}
orders:
  allies: [move G1 1011]
expect: {refused: C1.3}
---
title: C1.3 Nor do eliminated ones
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 eliminated}
orders:
  allies: [move A1 1011]
expect: {refused: C1.3}
---
title: C1.4 A city is taken in passing, but not by standing next to it
pack: d-day
rulebook: {cities: {held by: entering}}
terrain: {city: 1}
phases: [allies movement]
map: {city: [1011, 1013]}
holds: {germany: [1011, 1013]}
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [move A1 1011 1012]
expect:
  holds: {allies: 1011, germany: 1013}
---
title: C1.4 A unit with no strength takes no city
pack: d-day
phases: [allies movement]
map: {city: 1011}
holds: {germany: 1011}
units: {S1: allies supply 0-4 at 1010}
orders:
  allies: [move S1 1011]
expect:
  holds: {germany: 1011}
---
title: C1.4 An empty city goes to the only zone in it, and to neither of two
pack: russian-campaign
phases: [axis movement]
map: {city: [1010, 2010]}
holds: {russia: [1010, 2010]}
units:
  A1: axis infantry 4-4 at 1008
  A2: axis infantry 4-4 at 2008
  R1: russia infantry 4-4 at 2011
orders:
  axis: [move A1 1009, move A2 2009]
expect:
  holds: {axis: 1010, nobody: 2010}
---
title: C1.5 Holding all the outright hexes wins at the end of the turn
pack: d-day
phases: [allies movement, end of turn]
victory:
  outright: [{side: allies, holds: 1011 1012}]
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [move A1 1011 1012]
expect: {winner: allies}
---
title: C1.5 Holding some of them does not
pack: d-day
phases: [end of turn]
victory:
  outright: [{side: allies, holds: 1011 1012}]
holds: {allies: 1011}
expect: {winner: nobody yet}
---
title: C1.5 After the last turn, points for hexes, losses and the handicap decide
pack: d-day
last turn: 1
phases: [allies combat, end of turn]
victory:
  hexes: {allies: {1009: 3}}
  eliminated: 2
  handicap: {germany: 4}
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1010}
result: defender eliminated
orders:
  allies: [attack 1010 with A1]
expect:
  score: {allies: 5, germany: 4}
  winner: allies
---
title: C1.5 Equal points are a draw
pack: d-day
last turn: 1
phases: [end of turn]
expect: {winner: draw}
---
title: C1.5 Only objectives on the enemy's side of the line score (Russian Campaign, the scenarios)
pack: russian-campaign
last turn: 1
phases: [end of turn]
map: {major city: 2010, oil field: 2020, city: 1010}
victory:
  hexes: {axis: {2010: 2, 2020: 1}, russia: {1010: 1}}
holds: {axis: [1010, 2010, 2020]}
expect:
  score: {axis: 3, russia: 0}
  winner: axis
