title: C6.3 Six units may go by rail, fifteen hexes, from a city or a red star (D-Day, rail 1 to 3)
pack: d-day
options: rail
phases: [germany movement]
map: {city: [1010, 2010]}
areas: {red stars: 3010}
units:
  G1: germany infantry 4-3 at 1010
  G2: germany infantry 4-3 at 1010
  G3: germany infantry 4-3 at 2010
  G4: germany infantry 4-3 at 2010
  G5: germany infantry 4-3 at 3010
  G6: germany infantry 4-3 at 3010
orders:
  germany: [rail G1 G2 to 1025, rail G3 G4 to 2025, rail G5 G6 to 3025]
expect:
  units: {G1: 1025, G2: 1025, G3: 2025, G4: 2025, G5: 3025, G6: 3025}
---
title: C6.3 A seventh may not (D-Day, rail 1)
pack: d-day
options: rail
phases: [germany movement]
map: {city: [1010, 2010, 3010, 4010]}
units:
  G1: germany infantry 4-3 at 1010
  G2: germany infantry 4-3 at 1010
  G3: germany infantry 4-3 at 2010
  G4: germany infantry 4-3 at 2010
  G5: germany infantry 4-3 at 3010
  G6: germany infantry 4-3 at 3010
  G7: germany infantry 4-3 at 4010
orders:
  germany: [rail G1 G2 to 1015, rail G3 G4 to 2015, rail G5 G6 to 3015, rail G7 to 4015]
expect: {refused: C6.3}
---
title: C6.3 The Allies have no trains (D-Day, rail 1)
pack: d-day
options: rail
phases: [allies movement]
map: {city: 1010}
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [rail A1 to 1015]
expect: {refused: C6.3}
---
title: C6.3 A unit cannot board in open country (D-Day, rail 2)
pack: d-day
options: rail
phases: [germany movement]
units: {G1: germany infantry 4-3 at 1010}
orders:
  germany: [rail G1 to 1015]
expect: {refused: C6.3}
---
title: C6.3 Nor from a stack that began the turn as three (D-Day, rail 2)
pack: d-day
options: rail
rulebook: {stacking: 3}
phases: [germany movement]
map: {city: 1010}
units:
  G1: germany infantry 4-3 at 1010
  G2: germany infantry 4-3 at 1010
  G3: germany infantry 4-3 at 1010
orders:
  germany: [move G3 1009, rail G1 to 1015]
expect: {refused: C6.3}
---
title: C6.3 A train does not go sixteen hexes (D-Day, rail 3)
pack: d-day
options: rail
phases: [germany movement]
map: {city: 1010}
units: {G1: germany infantry 4-3 at 1010}
orders:
  germany: [rail G1 to 1026]
expect: {refused: C6.3}
---
title: C6.3 It does not pass through mountains (D-Day, rail 3)
pack: d-day
options: rail
phases: [germany movement]
map: {city: 1010, mountains: 1020}
units: {G1: germany infantry 4-3 at 1010}
orders:
  germany: [rail G1 to 1025]
expect: {refused: C6.3}
---
title: C6.3 Nor through an Allied zone (D-Day, rail 3)
pack: d-day
options: rail
phases: [germany movement]
map: {city: 1010}
units: {G1: germany infantry 4-3 at 1010, A1: allies infantry 4-4 at 1120}
orders:
  germany: [rail G1 to 1025]
expect: {refused: C6.3}
---
title: C6.3 It does not leave an enemy zone
pack: d-day
options: rail
phases: [germany movement]
map: {city: 1010}
units: {G1: germany infantry 4-3 at 1010, A1: allies infantry 4-4 at 1009}
orders:
  germany: [rail G1 to 1015]
expect: {refused: C6.3}
---
title: C6.3 A unit that came by rail does not march (D-Day, rail 3)
pack: d-day
options: rail
phases: [germany movement]
map: {city: 1010}
units: {G1: germany infantry 4-3 at 1010}
orders:
  germany: [rail G1 to 1015, move G1 1016]
expect: {refused: C2.5}
---
title: C6.3 Nor does it attack (D-Day, rail 3)
pack: d-day
options: rail
rulebook: {zones: {not in: [fortress]}}
phases: [germany movement, germany combat]
map: {city: 1010, fortress: 1016}
units: {G1: germany infantry 4-3 at 1010, A1: allies infantry 1-4 at 1016}
orders:
  germany: [rail G1 to 1015, attack 1016 with G1]
expect: {refused: C6.3}
---
title: C6.3 But it defends (D-Day, rail 3)
pack: d-day
options: rail
phases: [germany movement, allies movement, allies combat]
map: {city: 1010}
units: {G1: germany infantry 4-3 at 1010, A1: allies infantry 4-4 at 1017}
result: no effect
orders:
  germany: [rail G1 to 1015]
  allies: [move A1 1016, attack 1015 with A1]
expect: {strengths: 4 against 4}
---
title: C6.3 A leader with no movement can go by rail (Russian Campaign 11.2)
pack: russian-campaign
phases: [russia movement]
map: {city: 1005, railway: 1005-1015}
units: {STALIN: russia leader 1-0 at 1005}
orders:
  russia: [rail STALIN to 1015]
expect:
  units: {STALIN: 1015}
---
title: C6.3 Trains run in the first impulse only (Russian Campaign 11.2)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [russia second movement]
map: {city: 1005, railway: 1005-1015}
units: {STALIN: russia leader 1-0 at 1005}
orders:
  russia: [rail STALIN to 1015]
expect: {refused: C6.3}
---
title: C6.3 Headquarters never go by rail (Russian Campaign 11.1)
pack: russian-campaign
phases: [russia movement]
map: {city: 1005, railway: 1005-1015}
units: {STAVKA: russia hq 1-7 at 1005}
orders:
  russia: [rail STAVKA to 1015]
expect: {refused: C6.3}
---
title: C6.3 A reinforcement comes on by rail, and is not counted (Russian Campaign 20.2)
pack: russian-campaign
mechanisms:
  rail movement: {units: {russia: 1}}
phases: [russia movement]
map: {city: 1005, railway: 1005-1034}
units:
  R1: russia infantry 4-3 at 1005
  R2: russia infantry 4-3 due on turn 1 at 1034
orders:
  russia: [rail R1 to 1015, rail R2 to 1016]
expect:
  units: {R1: 1015, R2: 1016}
---
title: C6.3 One that came in a second impulse is counted in the next turn (Russian Campaign 20.2)
pack: russian-campaign
mechanisms:
  rail movement: {units: {russia: 1}}
phases: [russia second movement, russia movement]
map: {city: 1005, railway: 1005-1034}
units:
  R1: russia infantry 4-3 at 1005
  R2: russia infantry 4-3 due on turn 1 impulse 2 at 1034 must enter
orders:
  russia: [next sheet, rail R1 to 1015, rail R2 to 1016]
expect:
  refused: C6.3
  units: {R2: 1034}
---
title: C6.3 A unit that began the turn off the map was in no city, and cannot board (D-Day, rail 2)
pack: d-day
options: rail
phases: [germany movement]
units: {G1: germany infantry 4-3 due on turn 1 at 5010}
orders:
  germany: [rail G1 to 4010]
expect: {refused: C6.3}
