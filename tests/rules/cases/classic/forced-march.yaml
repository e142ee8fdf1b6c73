# The article prints no tables, so each case has its own.
title: C6.1 A supplied march takes one digit, and uses up its supply (Grande Armee, Part II)
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S, 1: S, 2: S, 3: S, 4: S, 5: OP1, 6: OP1, 7: OP2, 8: OP3, 9: F}
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010, S1: allies supply 0-2 at 1010}
dice: [8]
orders:
  allies: [force march A1 to 1013 supplied by S1]
expect:
  units: {A1: 1013, S1: eliminated}
---
title: C6.1 An unsupplied march lists two stocks, even if the first settles it (Grande Armee, Part II)
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S, 1: S, 2: S, 3: S, 4: S, 5: OP1, 6: OP1, 7: OP2, 8: OP3, 9: F}
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010, A2: allies infantry 4-2 at 2010}
dice: [0, 9, 9, 0]
orders:
  allies: [force march A1 to 1013, force march A2 to 2013]
expect:
  units: {A1: 1013, A2: 2012}
---
title: C6.1 An OP reads the second stock, and the row after 9 is 10, not 0 (Grande Armee, Combat)
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S, 1: S, 2: S, 3: S, 4: S, 5: OP1, 6: OP1, 7: OP2, 8: OP3, 9: F}
    straggling: {0: "-", 1: "-", 2: "-", 3: "-", 4: "-", 5: "-", 6: D, 7: D, 8: D, 9: D, 10: E}
phases: [allies movement]
units:
  A1: allies infantry 4-2 at 1010
  A2: allies infantry 4-2 at 2010
  A3: allies infantry 4-2 at 3010
  A4: allies infantry 4-2 at 4010
dice: [5 4, 7 4, 5 9, 8 9]
orders:
  allies: [force march A1 to 1013, force march A2 to 2013, force march A3 to 3013, force march A4 to 4013]
expect:
  units: {A1: 1013, A2: 2013 disrupted, A3: eliminated, A4: eliminated}
---
title: C6.1 A march may halt on any OP, in the hex that it names (Grande Armee, Step 1)
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S, 1: S, 2: S, 3: S, 4: S, 5: OP1, 6: OP1, 7: OP2, 8: OP3, 9: F}
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010}
dice: [5, 9]
orders:
  allies: [force march A1 to 1013, halt on any OP at 1011]
expect:
  units: {A1: 1011}
---
title: C6.1 Or only on a certain OP (Grande Armee, Step 1)
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S, 1: S, 2: S, 3: S, 4: S, 5: OP1, 6: OP1, 7: OP2, 8: OP3, 9: F}
    straggling: {0: "-", 1: "-", 2: "-", 3: "-", 4: "-", 5: "-", 6: D, 7: D, 8: D, 9: D, 10: E}
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010, A2: allies infantry 4-2 at 2010}
dice: [7 0, 5 0]
orders:
  allies:
    - force march A1 to 1013, halt on OP 2
    - force march A2 to 2013, halt on OP 2
expect:
  units: {A1: 1012, A2: 2013}
---
title: C6.1 A stack rolls once, in the column of the extra points that its slowest needs
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S F, 1: S F, 2: S F, 3: S F, 4: S F, 5: S F, 6: S F, 7: S F, 8: S F, 9: S F}
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010, A2: allies cavalry 2-3 at 1010}
dice: [0, 0]
orders:
  allies: [force march A1 A2 to 1014]
expect:
  units: {A1: 1012, A2: 1012}
---
title: C6.1 No march is longer than the table allows
pack: grande-armee
mechanisms:
  forced march:
    rows: {0: S, 1: S, 2: S, 3: S, 4: S, 5: OP1, 6: OP1, 7: OP2, 8: OP3, 9: F}
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010}
orders:
  allies: [force march A1 to 1014]
expect: {refused: C6.1}
---
title: C6.1 Units that march together start together
pack: grande-armee
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010, A2: allies infantry 4-2 at 1011}
orders:
  allies: [force march A1 A2 to 1013]
expect: {refused: C6.1}
---
title: C6.1 A march cannot halt beyond its ordinary move
pack: grande-armee
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010}
orders:
  allies: [force march A1 to 1013, halt on any OP at 1013]
expect: {refused: C6.1}
---
title: C6.1 A game without forced marches refuses one
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-2 at 1010}
orders:
  allies: [force march A1 to 1013]
expect: {refused: C6.1}
