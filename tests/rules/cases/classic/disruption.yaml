title: C7.8 A disrupted unit has a share of its defence (Grande Armee, Part I)
pack: grande-armee
mechanisms:
  disruption: {defence: 1/2}
  supply units: no
phases: [allies combat]
units: {A1: allies infantry 6-3 at 1009, F1: france infantry 5-3 at 1010 disrupted}
result: no effect
orders:
  allies: [attack 1010 with A1]
expect: {strengths: 6 against 3}
---
title: C7.8 It has a share of its movement
pack: grande-armee
mechanisms:
  disruption: {movement: 1/2}
phases: [allies movement]
units: {A1: allies infantry 6-4 at 1010 disrupted}
orders:
  allies: [move A1 to 1013]
expect: {refused: C7.8}
---
title: C7.8 It cannot attack
pack: grande-armee
phases: [allies combat]
units: {A1: allies infantry 6-3 at 1009 disrupted, F1: france infantry 1-3 at 1010}
orders:
  allies: [attack 1010 with A1]
expect: {refused: C7.8}
---
title: C7.8 It cannot force march
pack: grande-armee
phases: [allies movement]
units: {A1: allies infantry 6-2 at 1010 disrupted}
orders:
  allies: [force march A1 to 1012]
expect: {refused: C7.8}
---
title: C7.8 It cannot enter an enemy zone
pack: grande-armee
phases: [allies movement]
units: {A1: allies infantry 6-4 at 1008 disrupted, F1: france infantry 1-3 at 1010}
orders:
  allies: [move A1 1009]
expect: {refused: C7.8}
---
title: C7.8 It recovers in its side's phase, unless it is in an enemy zone
pack: grande-armee
phases: [allies recovery]
units:
  A1: allies infantry 6-3 at 1005 disrupted
  A2: allies infantry 6-3 at 1009 disrupted
  F1: france infantry 4-3 at 1010
  F2: france infantry 4-3 at 1020 disrupted
expect:
  units: {A1: 1005, A2: 1009 disrupted, F2: 1020 disrupted}
---
title: C7.8 It does not recover in the player turn that disrupted it
pack: grande-armee
rulebook: {combat: {retreats moved by: owner}}
phases: [allies combat, allies recovery]
units: {A1: allies infantry 4-3 at 1009, F1: france infantry 4-3 at 1010}
result: attacker disrupted and attacker retreats 2
orders:
  allies: [attack 1010 with A1, retreat A1 to 1007]
expect:
  units: {A1: 1007 disrupted}
