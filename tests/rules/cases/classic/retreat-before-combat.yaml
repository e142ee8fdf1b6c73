title: C7.7 A faster defender goes back unharmed, and no battle is rolled (Grande Armee, Step 2)
pack: grande-armee
mechanisms:
  retreat before combat: {hexes: 2, slower: disrupted}
phases: [allies combat]
units: {A1: allies infantry 4-3 at 1009, F1: france cavalry 2-5 at 1010}
orders:
  allies: [attack 1010 with A1]
  france: [retreat before combat F1 to 1012]
expect:
  odds: []
  units: {F1: 1012}
---
title: C7.7 One that is no faster is disrupted, and those that stay fight alone
pack: grande-armee
mechanisms:
  retreat before combat: {hexes: 2, slower: disrupted}
  supply units: no
phases: [allies combat]
units:
  A1: allies infantry 4-3 at 1009
  F1: france infantry 4-3 at 1010
  F2: france infantry 2-3 at 1010
result: no effect
orders:
  allies: [attack 1010 with A1]
  france: [withdraw F1 to 1011]
expect:
  strengths: 4 against 2
  units: {F1: 1011 disrupted}
---
title: C7.7 Or it may be barred
pack: grande-armee
mechanisms:
  retreat before combat: {slower: barred}
phases: [allies combat]
units: {A1: allies infantry 4-3 at 1009, F1: france infantry 4-3 at 1010}
orders:
  allies: [attack 1010 with A1]
  france: [withdraw F1 to 1011]
expect: {refused: C7.7}
---
title: C7.7 A disrupted unit must stand
pack: grande-armee
phases: [allies combat]
units: {A1: allies infantry 4-3 at 1009, F1: france cavalry 2-5 at 1010 disrupted}
orders:
  allies: [attack 1010 with A1]
  france: [withdraw F1 to 1011]
expect: {refused: C7.7}
---
title: C7.7 No unit goes further than the pack allows
pack: grande-armee
mechanisms:
  retreat before combat: {hexes: 2}
phases: [allies combat]
units: {A1: allies infantry 4-3 at 1009, F1: france cavalry 2-5 at 1010}
orders:
  allies: [attack 1010 with A1]
  france: [withdraw F1 to 1013]
expect: {refused: C7.7}
