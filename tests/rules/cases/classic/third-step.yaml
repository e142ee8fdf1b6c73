title: C7.9 The sheet goes to the defender and back before any battle is rolled (Grande Armee, Steps 1 to 4)
pack: grande-armee
pace: postal
mechanisms:
  supply units: {attack without: 1/2, defence without: 1/2}
  new supply: {at: {allies: city}}
phases: [allies movement, allies combat, allies new supply, france movement]
map: {city: 1005}
holds: {allies: 1005}
units:
  A1: allies infantry 8-3 at 1008
  S1: allies supply 0-2 at 1008
  F1: france infantry 4-3 at 1010
  S2: france supply 0-2 at 1011
result: defender eliminated
orders:
  allies: [move A1 1009, attack 1010 with A1 supplied by S1, create supply at 1005]
  france: [supply 1010 with S2]
expect:
  asked: [allies turn, france reply, allies third step]
  strengths: 8 against 4
  units: {F1: eliminated, S1: 1005, S2: eliminated}
---
title: C7.9 With no battles, the second step is dropped (Grande Armee, Step 4)
pack: grande-armee
pace: postal
phases: [allies movement, allies combat, allies new supply, france movement]
units: {A1: allies infantry 8-3 at 1005, F1: france infantry 4-3 at 1010}
orders:
  allies: [move A1 1006]
expect: {asked: [allies turn, france turn]}
---
title: C7.9 The French follow the same steps (Grande Armee, Step 4)
pack: grande-armee
pace: postal
phases: [france movement, france combat]
units: {A1: allies infantry 4-3 at 1009, F1: france infantry 4-3 at 1010}
result: no effect
orders:
  france: [attack 1009 with F1]
expect: {asked: [france turn, allies reply, france third step]}
---
title: C7.9 At the express pace one sheet does it all
pack: grande-armee
pace: express
phases: [allies movement, allies combat]
units: {A1: allies infantry 4-3 at 1009, F1: france infantry 4-3 at 1010}
result: no effect
orders:
  allies: [attack 1010 with A1]
expect: {asked: [allies turn]}
