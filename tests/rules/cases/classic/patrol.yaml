title: C6.9 A patrol perishes on a 1 or 2, and turns back on a 3 or 4 (Afrika Korps 6)
pack: afrika-korps
options: patrols
mechanisms:
  patrol: {from: 3034, to: 1034 1134}
phases: [allies movement, allies movement, allies movement, allies movement]
units:
  B1: allies recon 1-12 tags south-african at 3034
  B2: allies recon 1-12 tags south-african at 3034
  S1: allies supply 0-10 at 3034
dice: [1, 2, 3, 4]
orders:
  allies:
    - patrol B1 to 1034
    - next sheet
    - patrol S1 to 1034
    - next sheet
    - patrol B2 to 1034
    - next sheet
    - patrol B2 to 1034
expect:
  units: {B1: eliminated, S1: eliminated, B2: 3034}
---
title: C6.9 On a 5 or 6 it comes out, and may move at once (Afrika Korps 6)
pack: afrika-korps
options: patrols
mechanisms:
  patrol: {from: 3034, to: 1034 1134}
phases: [allies movement, allies movement]
units: {B1: allies recon 1-12 tags south-african at 3034, S1: allies supply 0-10 at 3034}
dice: [5, 6]
orders:
  allies: [patrol B1 to 1034, move B1 to 1022, next sheet, patrol S1 to 1134]
expect:
  units: {B1: 1022, S1: 1134}
---
title: C6.9 Other reconnaissance may not go (Afrika Korps 6)
pack: afrika-korps
options: patrols
mechanisms:
  patrol: {from: 3034, to: 1034}
phases: [allies movement]
units: {B1: allies recon 1-12 at 3034}
orders:
  allies: [patrol B1 to 1034]
expect: {refused: C6.9}
---
title: C6.9 It must begin in the patrol's hex (Afrika Korps 6)
pack: afrika-korps
options: patrols
mechanisms:
  patrol: {from: 3034, to: 1034}
phases: [allies movement]
units: {S1: allies supply 0-10 at 3033}
orders:
  allies: [patrol S1 to 1034]
expect: {refused: C6.9}
---
title: C6.9 It comes out only on its stretch of the edge (Afrika Korps 6)
pack: afrika-korps
options: patrols
mechanisms:
  patrol: {from: 3034, to: 1034}
phases: [allies movement]
units: {S1: allies supply 0-10 at 3034}
orders:
  allies: [patrol S1 to 0934]
expect: {refused: C6.9}
---
title: C6.9 One unit a turn may try (Afrika Korps 6)
pack: afrika-korps
options: patrols
mechanisms:
  patrol: {from: 3034, to: 1034}
phases: [allies movement]
units: {S1: allies supply 0-10 at 3034, S2: allies supply 0-10 at 3034}
dice: [3]
orders:
  allies: [patrol S1 to 1034, patrol S2 to 1034]
expect: {refused: C6.9}
---
title: C6.9 C9.2 A lost patrol is not replaced in that turn (Afrika Korps 6)
pack: afrika-korps
options: [patrols, replacements]
mechanisms:
  patrol: {from: 3034, to: 1034}
  bases: {hexes: {allies: 4010}}
phases: [allies arrivals, allies movement]
holds: {allies: 4010}
units: {B1: allies recon 1-12 tags south-african at 3034}
dice: [1]
orders:
  allies: [patrol B1 to 1034, replace B1]
expect: {refused: C9.2}
