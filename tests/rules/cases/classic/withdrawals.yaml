title: C9.3 A unit leaves for good on its date, and replacements go on (Afrika Korps 8)
pack: afrika-korps
options: [withdrawals, replacements]
mechanisms:
  withdrawals: {turns: {1: [B1], 2: [B2]}}
  bases: {hexes: {allies: 3010}}
phases: [allies arrivals, allies movement]
holds: {allies: 3010}
units:
  B1: allies armor 4-7 at 1010
  B2: allies armor 3-7 at 1010
  B3: allies infantry 1-6 eliminated
orders:
  allies: [replace B3]
expect:
  units: {B1: out of the game, B2: 1010, B3: 3010}
---
title: C9.3 If it has been eliminated, no replacement is taken that turn (Afrika Korps 8)
pack: afrika-korps
options: [withdrawals, replacements]
mechanisms:
  withdrawals: {turns: {1: [B1]}}
  bases: {hexes: {allies: 3010}}
phases: [allies arrivals, allies movement]
holds: {allies: 3010}
units: {B1: allies armor 4-7 eliminated, B2: allies infantry 1-6 eliminated}
orders:
  allies: [replace B2]
expect:
  refused: C9.3
  units: {B1: out of the game}
---
title: C9.3 Supply still comes, and so does the next turn's replacement (Afrika Korps 8)
pack: afrika-korps
options: [withdrawals, replacements]
mechanisms:
  withdrawals: {turns: {1: [B1]}}
  bases: {hexes: {allies: 3010}}
phases: [allies arrivals, allies movement, allies arrivals, allies movement]
holds: {allies: 3010}
units:
  B1: allies armor 4-7 eliminated
  B2: allies infantry 1-6 eliminated
  S1: allies supply 0-10 eliminated
orders:
  allies: [replace S1, next sheet, replace B2]
expect:
  units: {S1: 3010, B2: 3010}
