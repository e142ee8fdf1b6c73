title: C6.2 An automatic elimination during movement opens the way (Grande Armee, Part III)
pack: grande-armee
mechanisms:
  automatic victory: {odds: 6-1}
  supply units: no
phases: [allies movement]
units:
  A1: allies infantry 6-4 at 1008
  A2: allies cavalry 2-5 at 1008
  F1: france infantry 1-4 at 1010
orders:
  allies: [move A1 1009, eliminate 1010 with A1, move A2 1009 1010 1011]
expect:
  units: {A1: 1009, A2: 1011, F1: eliminated}
---
title: C6.2 During movement the defenders count as supplied
pack: grande-armee
mechanisms:
  automatic victory: {odds: 6-1}
  supply units: {attack without: 1, defence without: 1/2}
phases: [allies movement]
units: {A1: allies infantry 6-4 at 1009, F1: france infantry 2-4 at 1010}
orders:
  allies: [eliminate 1010 with A1]
expect: {refused: C6.2}
---
title: C6.2 The victors stay where they are
pack: d-day
phases: [allies movement]
units: {A1: allies armor 7-4 at 1009, G1: germany infantry 1-4 at 1010}
orders:
  allies: [overrun 1010 with A1, move A1 1010]
expect: {refused: C2.5}
---
title: C6.2 They cannot attack again in that impulse
pack: d-day
phases: [allies movement, allies combat]
units:
  A1: allies armor 7-4 at 1009
  G1: germany infantry 1-4 at 1010
  G2: germany infantry 4-4 at 1008
orders:
  allies: [overrun 1010 with A1, attack 1008 with A1]
expect: {refused: C6.2}
---
title: C6.2 Nine to one is not enough (Russian Campaign 13.8)
pack: russian-campaign
phases: [axis movement]
units: {A1: axis armor 19-7 at 1009, R1: russia infantry 2-4 at 1010}
orders:
  axis: [overrun 1010 with A1]
expect: {refused: C6.2}
---
title: C6.2 Ten to one needs no roll (Russian Campaign 13.8)
pack: russian-campaign
phases: [axis combat]
units: {A1: axis armor 10-7 at 1009, R1: russia infantry 1-4 at 1010}
orders:
  axis: [attack 1010 with A1]
expect:
  odds: []
  units: {R1: eliminated}
---
title: C6.2 The victors cannot attack for the rest of the turn (Russian Campaign 16.3)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [axis combat, axis second movement, axis second combat]
units:
  A1: axis armor 10-7 at 1009
  R1: russia infantry 1-4 at 1010
  R2: russia infantry 4-4 at 1012
orders:
  axis: [attack 1010 with A1, next sheet, move A1 1010 1011, attack 1012 with A1]
expect: {refused: C6.2}
---
title: C6.2 A victor that would have to attack surrenders (Russian Campaign 16.3)
pack: russian-campaign
phases: [axis movement, axis combat]
units:
  A1: axis armor 10-7 at 1009
  R1: russia infantry 1-4 at 1010
  R2: russia infantry 4-4 at 1008
orders:
  axis: [overrun 1010 with A1]
expect:
  units: {A1: out of the game, R1: eliminated, R2: 1008}
---
title: C6.2 It is safe if another unit makes that attack (Russian Campaign 16.3)
pack: russian-campaign
phases: [axis movement, axis combat]
units:
  A1: axis armor 10-7 at 1009
  A2: axis infantry 4-4 at 1007
  R1: russia infantry 1-4 at 1010
  R2: russia infantry 4-4 at 1008
result: no effect
orders:
  axis: [overrun 1010 with A1, attack 1008 with A2]
expect:
  units: {A1: 1009}
---
title: C6.2 It attacks again in the next turn (Russian Campaign 16.3)
pack: russian-campaign
phases: [axis combat, axis movement, axis combat]
units:
  A1: axis armor 10-7 at 1009
  R1: russia infantry 1-4 at 1010
  R2: russia infantry 5-4 at 1012
result: no effect
orders:
  axis: [attack 1010 with A1, next sheet, move A1 1010 1011, attack 1012 with A1]
expect: {odds: 2-1}
