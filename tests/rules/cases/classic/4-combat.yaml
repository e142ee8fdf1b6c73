title: C4.1 An attacker must be next to its target
pack: d-day
phases: [allies combat]
units: {A1: allies infantry 4-4 at 1008, G1: germany infantry 4-4 at 1010}
orders:
  allies: [attack 1010 with A1]
expect: {refused: C4.1}
---
title: C4.1 Every attacker must be next to every defender (Russian Campaign 15.3)
pack: russian-campaign
phases: [axis combat]
units:
  A1: axis infantry 4-4 at 1109
  A2: axis infantry 4-4 at 0909
  R1: russia infantry 4-4 at 1010
  R2: russia infantry 4-4 at 1110
orders:
  axis: [attack 1010 1110 with A1 A2]
expect: {refused: C4.1}
---
title: C4.1 An empty hex cannot be attacked
pack: d-day
phases: [allies combat]
units: {A1: allies infantry 4-4 at 1009}
orders:
  allies: [attack 1010 with A1]
expect: {refused: C4.1}
---
title: C4.1 Battles are fought in the order of their lines
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 8-4 at 2009
  G1: germany infantry 4-4 at 1010
  G2: germany infantry 4-4 at 2010
result: [defender eliminated, attacker eliminated]
orders:
  allies: [attack 2010 with A2, attack 1010 with A1]
expect:
  odds: [2-1, 1-1]
  units: {A1: eliminated, A2: 2009, G1: 1010, G2: eliminated}
---
title: C4.2 No unit attacks twice
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1010
  G1: germany infantry 4-4 at 1009
  G2: germany infantry 4-4 at 1011
orders:
  allies: [attack 1009 with A1, attack 1011 with A1]
expect: {refused: C4.2}
---
title: C4.2 No unit is attacked twice
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 1011
  G1: germany infantry 4-4 at 1010
orders:
  allies: [attack 1010 with A1, attack 1010 with A2]
expect: {refused: C4.2}
---
title: C4.3 A stack defends together, whichever of it is named
pack: d-day
rulebook: {combat: {split stacks: no}}
phases: [allies combat]
units:
  A1: allies infantry 8-4 at 1009
  G1: germany infantry 3-4 at 1010
  G2: germany infantry 1-4 at 1010
result: no effect
orders:
  allies: [attack G1 with A1]
expect: {strengths: 8 against 4}
---
title: C4.3 Where stacks may be split, each unit can have its own battle
pack: d-day
rulebook: {combat: {split stacks: yes}}
phases: [allies combat]
units:
  A1: allies infantry 9-4 at 1009
  A2: allies infantry 1-4 at 1009
  G1: germany infantry 3-4 at 1010
  G2: germany infantry 2-4 at 1010
result: no effect
orders:
  allies: [attack G1 with A1, attack G2 with A2]
expect: {strengths: [9 against 3, 1 against 2]}
---
title: C4.4 Where combat is compulsory, each unit in an enemy zone must attack
pack: d-day
rulebook: {combat: {compulsory: yes}}
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 1011
  G1: germany infantry 4-4 at 1010
orders:
  allies: [attack 1010 with A1]
expect: {refused: C4.4}
---
title: C4.4 Each enemy in whose zone it stands must be attacked
pack: d-day
rulebook: {combat: {compulsory: yes}}
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1010
  G1: germany infantry 4-4 at 1009
  G2: germany infantry 4-4 at 1011
orders:
  allies: [attack 1009 with A1]
expect: {refused: C4.4}
---
title: C4.4 A unit that cannot attack is excused
pack: d-day
rulebook: {combat: {compulsory: yes}}
phases: [allies combat]
units: {A1: allies hq 0-1-4 at 1009, G1: germany infantry 4-4 at 1010}
expect:
  odds: []
  units: {A1: 1009}
---
title: C4.4 Where combat is voluntary, nobody need attack
pack: d-day
rulebook: {combat: {compulsory: no}}
phases: [allies combat]
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1010}
expect: {odds: []}
---
title: C4.5 Odds are rounded for the defender
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 11-4 at 1009
  A2: allies infantry 4-1-4 at 2009
  G1: germany infantry 4-4 at 1010
  G2: germany infantry 1-9-4 at 2010
result: no effect
orders:
  allies: [attack 1010 with A1, attack 2010 with A2]
expect: {odds: [2-1, 1-3]}
---
title: C4.5 Odds between two columns, or above the last, take the column below
pack: d-day
columns: 1-1 3-1
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 10-4 at 2009
  G1: germany infantry 2-4 at 1010
  G2: germany infantry 2-4 at 2010
result: no effect
orders:
  allies: [attack 1010 with A1, attack 2010 with A2]
expect: {odds: [1-1, 3-1]}
---
title: C4.5 The die picks the row of the classic table
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 2009
  G1: germany infantry 4-4 at 1010
  G2: germany infantry 4-4 at 2010
dice: [1, 6]
orders:
  allies: [attack 1010 with A1, attack 2010 with A2]
expect:
  units: {A1: 1009, G1: eliminated, A2: eliminated, G2: 2010}
---
title: C4.5 Below the first column there is no roll
pack: d-day
phases: [allies combat]
units: {A1: allies infantry 1-4 at 1009, G1: germany infantry 7-4 at 1010}
orders:
  allies: [attack 1010 with A1]
expect:
  odds: []
  units: {A1: eliminated}
---
title: C4.6 A defender is multiplied by its hex, or by a river, but not by both
pack: d-day
terrain: {city: {cost: 1, defence: 3}, river: {cost: 0, defence: 2}}
phases: [allies combat]
map: {city: 1010, river: [1009/1010, 2009/2010]}
units:
  A1: allies infantry 8-4 at 1009
  A2: allies infantry 8-4 at 2009
  G1: germany infantry 2-4 at 1010
  G2: germany infantry 2-4 at 2010
result: no effect
orders:
  allies: [attack 1010 with A1, attack 2010 with A2]
expect: {strengths: [8 against 6, 8 against 4]}
---
title: C4.6 One attacker on the defender's bank undoubles the river
pack: d-day
terrain: {river: {cost: 0, defence: 2}}
phases: [allies combat]
map: {river: 1009/1010}
units:
  A1: allies infantry 7-4 at 1009
  A2: allies infantry 1-4 at 1011
  G1: germany infantry 2-4 at 1010
result: no effect
orders:
  allies: [attack 1010 with A1 A2]
expect: {strengths: 8 against 2}
