title: C8.2 A side creates supply in a city that it holds (Grande Armee, Part VI)
pack: grande-armee
mechanisms:
  new supply: {at: {allies: city}}
phases: [allies new supply]
map: {city: 1010}
holds: {allies: 1010}
units: {S1: allies supply 0-2 eliminated}
orders:
  allies: [create supply at 1010]
expect:
  units: {S1: 1010}
---
title: C8.2 Not in the enemy's
pack: grande-armee
mechanisms:
  new supply: {at: {allies: city}}
phases: [allies new supply]
map: {city: 1010}
holds: {france: 1010}
units: {S1: allies supply 0-2 eliminated}
orders:
  allies: [create supply at 1010]
expect: {refused: C8.2}
---
title: C8.2 Not in an enemy zone
pack: grande-armee
rulebook: {zones: {not in: []}}
mechanisms:
  new supply: {at: {allies: city}}
phases: [allies new supply]
map: {city: 1010}
holds: {allies: 1010}
units: {S1: allies supply 0-2 eliminated, F1: france infantry 4-3 at 1011}
orders:
  allies: [create supply at 1010]
expect: {refused: C8.2}
---
title: C8.2 Not more than so many a turn
pack: grande-armee
mechanisms:
  new supply: {each turn: 1, at: {allies: city}}
phases: [allies new supply]
map: {city: [1010, 2010]}
holds: {allies: [1010, 2010]}
units: {S1: allies supply 0-2 eliminated, S2: allies supply 0-2 eliminated}
orders:
  allies: [create supply at 1010, create supply at 2010]
expect: {refused: C8.2}
---
title: C8.2 Not without a spare counter
pack: grande-armee
mechanisms:
  new supply: {at: {allies: city}}
phases: [allies new supply]
map: {city: 1010}
holds: {allies: 1010}
units: {S1: allies supply 0-2 at 1020}
orders:
  allies: [create supply at 1010]
expect: {refused: C8.2}
