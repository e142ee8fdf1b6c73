title: C8.4 C4.5 A 5 is halved to 3, and then doubled to 6 (Russian Campaign 17.21)
pack: russian-campaign
mechanisms:
  combat supply: {turns: {1: 1}}
terrain: {mountains: {cost: 1, defence: 2}}
weather: snow
phases: [russia combat]
map: {mountains: 1010}
units: {A1: axis infantry 5-4 at 1010, R1: russia infantry 6-3 at 1009}
result: no effect
orders:
  russia: [attack 1010 with R1]
expect: {strengths: 6 against 6}
---
title: C8.4 C4.5 Each unit of a stack is halved and rounded up on its own (Russian Campaign 17.21)
pack: russian-campaign
mechanisms:
  combat supply: {turns: {1: 1}}
weather: snow
phases: [axis combat]
units:
  A1: axis infantry 3-4 at 1010
  A2: axis infantry 3-4 at 1010
  R1: russia infantry 3-3 at 1009
result: no effect
orders:
  axis: [attack 1009 with A1 A2]
expect: {strengths: 4 against 3}
---
title: C8.4 In the first winter a unit must be in or next to its city (Russian Campaign 17.2)
pack: russian-campaign
mechanisms:
  combat supply: {turns: {1: 1}}
weather: snow
phases: [russia combat]
map: {city: 1010}
holds: {axis: 1010}
units:
  A1: axis infantry 4-4 at 1009
  A2: axis infantry 4-4 at 1012
  R1: russia infantry 6-3 at 1008
  R2: russia infantry 6-3 at 1013
result: no effect
orders:
  russia: [attack 1009 with R1, attack 1012 with R2]
expect: {strengths: [6 against 4, 6 against 2]}
---
title: C8.4 The city and the unit may both be in enemy zones (Russian Campaign 17.2)
pack: russian-campaign
mechanisms:
  combat supply: {turns: {1: 2}}
terrain: {city: 1}
weather: snow
phases: [russia combat]
map: {city: 1010}
units:
  A1: axis infantry 4-4 at 1010
  A2: axis infantry 4-4 at 1012
  R1: russia infantry 6-3 at 1009
  R2: russia infantry 6-3 at 1013
result: no effect
orders:
  russia: [attack 1010 with R1, attack 1012 with R2]
expect: {strengths: [6 against 4, 6 against 4]}
---
title: C8.4 Outside the winters nobody is halved
pack: russian-campaign
mechanisms:
  combat supply: {turns: {2: 1}}
weather: snow
phases: [russia combat]
units: {A1: axis infantry 4-4 at 1010, R1: russia infantry 6-3 at 1009}
result: no effect
orders:
  russia: [attack 1010 with R1]
expect: {strengths: 6 against 4}
---
# The article's diagram is lost, so the hexes are chosen to fit its words. It skips the fourth attack.
title: C8.4 C8.7 Bryansk is lost and won back between one battle and the next (Russian Campaign 17.2)
pack: russian-campaign
mechanisms:
  combat supply: {turns: {1: 2}}
terrain: {city: 1}
weather: snow
phases: [russia combat]
map: {city: 1010}
places: {1010: Bryansk}
units:
  MTN: axis infantry 4-5 at 1008
  RUM: axis infantry 2-2 at 1009
  G34: axis infantry 3-4 at 0810
  G54: axis infantry 5-4 at 1010
  G67: axis motorized 6-7 at 1011
  G44: axis infantry 4-4 at 0911
  GD1: russia infantry 7-4 at 1007
  GD2: russia infantry 7-4 at 0709
  GD3: russia infantry 7-4 at 1109
  GD4: russia infantry 7-4 at 1108
  TK2: russia armor 3-5 at 1110
  R33: russia infantry 5-3 at 0912
result: [no effect, no effect, EX, no effect, attacker eliminated, no effect]
orders:
  russia:
    - attack MTN with GD1
    - attack G34 with GD2
    - attack G54 with GD3
    - attack RUM with GD4
    - attack G67 with TK2
    - attack G44 with R33
expect:
  strengths: [7 against 2, 7 against 3, 7 against 5, 7 against 1, 3 against 3, 5 against 4]
  units: {G54: eliminated, GD3: eliminated, TK2: eliminated}
  holds: {axis: Bryansk}
