title: C8.1 With no supply, each side has a share of its strength
pack: grande-armee
mechanisms:
  supply units: {attack without: 1/2, defence without: 1/2}
phases: [allies combat]
units: {A1: allies infantry 7-3 at 1009, F1: france infantry 4-3 at 1010}
result: no effect
orders:
  allies: [attack 1010 with A1]
expect: {strengths: 4 against 2}
---
title: C8.1 Or the odds have a ceiling
pack: afrika-korps
mechanisms:
  supply units: {best odds without: 1-3}
phases: [axis combat]
units: {A1: axis armor 7-10 at 1009, B1: allies infantry 1-6 at 1010}
result: no effect
orders:
  axis: [attack 1010 with A1]
expect: {odds: 1-3}
---
title: C8.1 An automatic victory then needs supply too
pack: afrika-korps
phases: [axis movement]
units: {A1: axis armor 7-10 at 1009, B1: allies infantry 1-6 at 1010}
orders:
  axis: [overrun 1010 with A1]
expect: {refused: C8.1}
---
title: C8.1 One supply unit serves every battle in its range, and is then used up
pack: afrika-korps
mechanisms:
  supply units: {range: 5}
phases: [axis combat]
units:
  A1: axis armor 4-10 at 1009
  A2: axis armor 6-10 at 1019
  S1: axis supply 0-10 at 1014
  B1: allies infantry 2-6 at 1008
  B2: allies infantry 2-6 at 1020
result: no effect
orders:
  axis: [attack 1008 with A1, attack 1020 with A2]
expect:
  odds: [2-1, 3-1]
  units: {S1: eliminated}
---
title: C8.1 It must have a line to all the attackers
pack: afrika-korps
mechanisms:
  supply units: {range: 5}
phases: [axis combat]
units:
  A1: axis armor 4-10 at 1009
  A2: axis armor 4-10 at 1011
  S1: axis supply 0-10 at 1004
  B1: allies infantry 2-6 at 1010
orders:
  axis: [attack 1010 with A1 A2 supplied by S1]
expect: {refused: C8.1}
---
title: C8.1 The defender allots his own supply (Grande Armee, Step 2)
pack: grande-armee
mechanisms:
  supply units: {range: 2, attack without: 1, defence without: 1/2}
phases: [allies combat]
units:
  A1: allies infantry 8-3 at 1009
  F1: france infantry 4-3 at 1010
  S1: france supply 0-2 at 1012
result: no effect
orders:
  allies: [attack 1010 with A1]
  france: [supply 1010 with S1]
expect:
  strengths: 8 against 4
  units: {S1: eliminated}
---
title: C8.1 Either side may keep its supply, and fight without (Grande Armee, Steps 1 and 2)
pack: grande-armee
mechanisms:
  supply units: {range: 2, attack without: 1/2, defence without: 1/2}
phases: [allies combat]
units:
  A1: allies infantry 8-3 at 1009
  S1: allies supply 0-2 at 1008
  F1: france infantry 4-3 at 1010
  S2: france supply 0-2 at 1012
result: no effect
orders:
  allies: [attack 1010 with A1 without supply]
  france: [no supply at 1010]
expect:
  strengths: 4 against 2
  units: {S1: 1008, S2: 1012}
---
title: C8.1 Supply that serves a march is gone before the battle (Grande Armee, Part VII)
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S, 1: S, 2: S, 3: S, 4: S, 5: S, 6: S, 7: S, 8: S, 9: S}
  supply units: {range: 5, attack without: 1/2, defence without: 1}
phases: [allies movement, allies combat]
units:
  A1: allies infantry 8-2 at 1006
  S1: allies supply 0-2 at 1006
  F1: france infantry 4-3 at 1010
dice: [0]
result: no effect
orders:
  allies: [force march A1 to 1009 supplied by S1, attack 1010 with A1]
expect: {strengths: 4 against 4}
