title: C9.5 Rumania surrenders in mid-move, with its lost and its coming units (Russian Campaign 25)
pack: russian-campaign
mechanisms:
  allies: {nations: {Rumania: {units: [rumanian], capital: 1010}}}
phases: [russia movement, axis movement]
map: {city: 1010}
holds: {axis: 1010}
units:
  RU1: axis infantry 2-2 tags rumanian at 2010
  RU2: axis infantry 2-2 tags rumanian eliminated
  RU3: axis infantry 2-2 tags rumanian due on turn 2 at 0110 must enter
  R1: russia infantry 4-4 at 1008
  R2: russia infantry 4-4 at 2008
orders:
  russia: [move R1 1009, move R2 2009 2010 2011]
expect:
  units: {RU1: out of the game, RU2: out of the game, RU3: out of the game, R2: 2011}
---
title: C9.5 Finland surrenders between one battle and the next (Russian Campaign 25)
pack: russian-campaign
mechanisms:
  allies: {nations: {Finland: {units: [finnish], capital: 1010}}}
phases: [russia combat]
map: {city: 1010}
units:
  F1: axis infantry 2-3 tags finnish at 1010
  F2: axis infantry 2-3 tags finnish at 2010
  R1: russia infantry 4-4 at 1009
  R2: russia infantry 4-4 at 2009
result: [defender eliminated, attacker eliminated]
orders:
  russia: [attack 1010 with R1, attack 2010 with R2]
expect:
  units: {F2: out of the game, R2: 2009}
---
title: C9.5 Hungary surrenders when a Russian turn ends with five units in it (Russian Campaign 25)
pack: russian-campaign
phases: [russia movement, end of turn]
areas: {hungary: 1010-1014}
units:
  H1: axis infantry 2-3 tags hungarian at 2010
  R1: russia infantry 4-4 at 1009
  R2: russia infantry 4-4 at 1011
  R3: russia infantry 4-4 at 1012
  R4: russia infantry 4-4 at 1013
  R5: russia infantry 4-4 at 1014
orders:
  russia: [move R1 1010]
expect:
  units: {H1: out of the game}
---
title: C9.5 It fights on if one of the five has left by then (Russian Campaign 25)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [russia movement, russia second movement, end of turn]
areas: {hungary: 1010-1014}
units:
  H1: axis infantry 2-3 tags hungarian at 2010
  R1: russia infantry 4-4 at 1009
  R2: russia infantry 4-4 at 1011
  R3: russia infantry 4-4 at 1012
  R4: russia infantry 4-4 at 1013
  R5: russia infantry 4-4 at 1014
orders:
  russia: [move R1 1010, next sheet, move R1 1009]
expect:
  units: {H1: 2010}
