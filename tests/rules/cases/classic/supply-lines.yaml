title: C8.3 A line runs up to eight hexes to a friendly city (Russian Campaign 17.4)
pack: russian-campaign
phases: [axis supply]
map: {city: [1010, 1022]}
holds: {axis: 1010, russia: 1022}
units: {A1: axis infantry 4-4 at 1002, A2: axis infantry 4-4 at 1019}
expect:
  units: {A1: 1002, A2: eliminated}
---
title: C8.3 Or to a railway that runs to one, even if that city is in an enemy zone (Russian Campaign 17.4)
pack: russian-campaign
phases: [axis supply]
map: {city: 1005, railway: 1005-1020}
railways: {axis: 1005-1020}
units:
  A1: axis infantry 4-4 at 1005
  A2: axis infantry 4-4 at 1028
  A3: axis infantry 4-4 at 1029
  R1: russia infantry 4-4 at 1004
expect:
  units: {A2: 1028, A3: eliminated}
---
title: C8.3 Or to a railway that leaves by a friendly edge, but not to the edge itself (Russian Campaign 17.4)
pack: russian-campaign
phases: [axis supply]
map: {railway: 0110 0210 0310}
railways: {axis: [0110, 0210, 0310]}
units: {A1: axis infantry 4-4 at 0318, A2: axis infantry 4-4 at 0130}
expect:
  units: {A1: 0318, A2: eliminated}
---
title: C8.3 The south edge supplies the Russians, and the north does not (Russian Campaign 17.4)
pack: russian-campaign
phases: [russia supply]
map: {railway: [1001-1005, 1030-1034]}
units: {R1: russia infantry 4-4 at 1005, R2: russia infantry 4-4 at 1030}
expect:
  units: {R1: eliminated, R2: 1030}
---
title: C8.3 An enemy zone on the railway starves the units beyond (Russian Campaign 17.4)
pack: russian-campaign
phases: [axis supply]
map: {city: 1005, railway: 1005-1020}
railways: {axis: 1005-1020}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1020, R1: russia infantry 4-4 at 1108}
expect:
  units: {A1: eliminated}
---
title: C8.3 A pocket lives on its city (Russian Campaign 17.1)
pack: russian-campaign
phases: [axis supply]
map: {city: 1010}
units:
  A1: axis infantry 4-4 at 1010
  A2: axis infantry 4-4 at 1110
  R1: russia infantry 4-4 at 1009
  R2: russia infantry 4-4 at 1011
  R3: russia infantry 4-4 at 1211
expect:
  units: {A1: 1010, A2: 1110}
---
title: C8.3 A city gives supply in the impulse of its capture (Russian Campaign 17.3)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [axis second movement, axis supply]
map: {city: 1010}
holds: {russia: 1010}
units: {A1: axis armor 8-7 at 1008, A2: axis infantry 4-4 at 1004}
orders:
  axis: [move A1 to 1010]
expect:
  units: {A1: 1010, A2: 1004}
---
title: C8.3 A unit may last a turn with no line
pack: d-day
mechanisms:
  supply lines: {turns: 2}
phases: [allies supply]
units: {A1: allies infantry 4-4 at 1010}
expect:
  units: {A1: 1010}
---
title: C8.3 It is eliminated when its turns run out
pack: d-day
mechanisms:
  supply lines: {turns: 2}
phases: [allies supply, allies supply]
units: {A1: allies infantry 4-4 at 1010}
expect:
  units: {A1: eliminated}
---
title: C8.3 Bad weather can shorten the line
pack: russian-campaign
mechanisms:
  supply lines: {in weather: {snow: 4}}
weather: snow
phases: [axis supply]
map: {city: 1010}
holds: {axis: 1010}
units: {A1: axis infantry 4-4 at 1014, A2: axis infantry 4-4 at 1015}
expect:
  units: {A1: 1014, A2: eliminated}
---
title: C8.7 An enemy zone cuts a line even where a friend stands, but not at its end
pack: russian-campaign
mechanisms:
  supply lines: {length: 2}
phases: [axis supply]
map: {city: 1010}
holds: {axis: 1010}
units:
  A1: axis infantry 4-4 at 1011
  A2: axis infantry 4-4 at 1012
  R1: russia infantry 4-4 at 1111
expect:
  units: {A1: 1011, A2: eliminated}
---
title: C8.7 A line crosses no prohibited terrain
pack: russian-campaign
mechanisms:
  supply lines: {length: 2}
phases: [axis supply]
map: {city: 1010, sea: 1011}
holds: {axis: 1010}
units: {A1: axis infantry 4-4 at 1008, A2: axis infantry 4-4 at 1012}
expect:
  units: {A1: 1008, A2: eliminated}
