title: C6.10 The first row that fits a unit's kind, the impulse and the weather counts
pack: russian-campaign
mechanisms:
  movement chart:
    rows: [{impulse: 1, points: 1}, {weather: [snow], points: 1}, {units: [armor], movement: 1/2}, {points: 1}]
weather: mud
phases: [axis second movement]
units: {A1: axis armor 8-7 at 1010}
orders:
  axis: [move A1 toward 1020]
expect:
  units: {A1: 1014}
---
title: C6.10 A unit goes no further than the chart allows
pack: russian-campaign
mechanisms:
  movement chart: {rows: [{weather: [mud], points: 2}]}
weather: mud
phases: [axis movement]
units: {A1: axis armor 8-7 at 1010}
orders:
  axis: [move A1 to 1013]
expect: {refused: C6.10}
---
title: C6.10 The chart never gives more than is printed (Russian Campaign 5.4)
pack: russian-campaign
mechanisms:
  movement chart: {rows: [{points: 4}]}
phases: [axis second movement]
units: {A1: axis infantry 2-3 at 1010}
orders:
  axis: [move A1 to 1014]
expect: {refused: C2.1}
---
title: C6.10 A unit that cannot move in an impulse cannot sail in it (Russian Campaign 10.1)
pack: russian-campaign
mechanisms:
  movement chart: {rows: [{impulse: 2, movement: 0}]}
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [russia second movement]
holds: {russia: 1005}
units: {R1: russia infantry 4-3 at 1015}
orders:
  russia: [sail R1 to 1005]
expect: {refused: C6.10}
---
title: C6.10 Nor go by rail (Russian Campaign 10.1)
pack: russian-campaign
mechanisms:
  movement chart: {rows: [{movement: 0}]}
phases: [russia movement]
map: {city: 1005, railway: 1005-1015}
units: {R1: russia infantry 4-3 at 1005}
orders:
  russia: [rail R1 to 1015]
expect: {refused: C6.10}
---
title: C6.10 A reinforcement that cannot move cannot come by sea (Russian Campaign 10.1, 20.2)
pack: russian-campaign
mechanisms:
  movement chart: {rows: [{impulse: 2, movement: 0}]}
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [russia second movement]
holds: {russia: 1005}
units: {R1: russia infantry 4-3 due on turn 1 impulse 2 at 5010}
orders:
  russia: [sail R1 to 1005]
expect: {refused: C6.10}
---
title: C6.10 It is put in its arrival hex, and goes no further (Russian Campaign 20.2)
pack: russian-campaign
mechanisms:
  movement chart: {rows: [{impulse: 2, movement: 0}]}
phases: [russia second movement]
units: {R1: russia infantry 4-3 due on turn 1 impulse 2 at 5010}
orders:
  russia: [move R1 toward 4010]
expect:
  units: {R1: 5010}
