title: C9.4 Partisans go in an Axis city, or on a railway between two (Russian Campaign 19.1)
pack: russian-campaign
mechanisms:
  partisans: {most: 2, in: 1005-1020}
phases: [russia movement]
map: {city: [1005, 1015], railway: 1005-1020}
holds: {axis: [1005, 1015]}
orders:
  russia: [partisans at 1005 1010]
expect: {partisans: [1005, 1010]}
---
title: C9.4 Not on the railway at the front (Russian Campaign 19.1)
pack: russian-campaign
mechanisms:
  partisans: {in: 1005-1020}
phases: [russia movement]
map: {city: [1005, 1015], railway: 1005-1020}
holds: {axis: 1005, russia: 1015}
orders:
  russia: [partisans at 1010]
expect: {refused: C9.4}
---
title: C9.4 Not outside Russia (Russian Campaign 19.1)
pack: russian-campaign
mechanisms:
  partisans: {in: 1010-1020}
phases: [russia movement]
map: {city: 1005}
holds: {axis: 1005}
orders:
  russia: [partisans at 1005]
expect: {refused: C9.4}
---
title: C9.4 Not in an Axis zone (Russian Campaign 19.1)
pack: russian-campaign
mechanisms:
  partisans: {in: 1005-1020}
phases: [russia movement]
map: {city: 1010}
units: {A1: axis infantry 4-4 at 1011}
orders:
  russia: [partisans at 1010]
expect: {refused: C9.4}
---
title: C9.4 Not within five hexes of the SS (Russian Campaign 19.1)
pack: russian-campaign
mechanisms:
  partisans: {in: 1005-1020}
phases: [russia movement]
map: {city: 1010}
holds: {axis: 1010}
units: {SS1: axis armor 8-7 tags german ss at 1015}
orders:
  russia: [partisans at 1010]
expect: {refused: C9.4}
---
title: C9.4 Six hexes off they may stand, but do not hold the city (Russian Campaign 19.1, 19.2)
pack: russian-campaign
mechanisms:
  partisans: {in: 1005-1020}
phases: [russia movement]
map: {city: 1010}
holds: {axis: 1010}
units: {SS1: axis armor 8-7 tags german ss at 1016}
orders:
  russia: [partisans at 1010]
expect:
  partisans: 1010
  holds: {axis: 1010}
---
title: C9.4 There are only so many
pack: russian-campaign
mechanisms:
  partisans: {most: 1, in: 1005-1020}
phases: [russia movement]
map: {city: [1005, 1015]}
holds: {axis: [1005, 1015]}
orders:
  russia: [partisans at 1005 1015]
expect: {refused: C9.4}
---
title: C9.4 A partisan stops a unit that enters its hex (Russian Campaign 19.2)
pack: russian-campaign
phases: [axis movement]
partisans: 1010
units: {A1: axis armor 8-7 at 1008}
orders:
  axis: [move A1 1009 1010 1011]
expect: {refused: C3.2}
---
title: C9.4 It has no zone in the hexes around (Russian Campaign 19.2)
pack: russian-campaign
phases: [axis movement]
partisans: 1010
units: {A1: axis armor 8-7 at 1008}
orders:
  axis: [move A1 1009 1109 1110 1011 1012]
expect:
  units: {A1: 1012}
  partisans: 1010
---
title: C9.4 It blocks a railway (Russian Campaign 19.2)
pack: russian-campaign
phases: [axis movement]
map: {city: [1005, 1015], railway: 1005-1015}
railways: {axis: 1005-1015}
holds: {axis: 1015}
partisans: 1010
units: {A1: axis infantry 4-4 at 1005}
orders:
  axis: [rail A1 to 1015]
expect: {refused: C6.4}
---
title: C9.4 Axis movement ends by removing those in a zone, or near the SS (Russian Campaign 19.3)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [axis second movement]
partisans: [1010, 2010, 3010]
units:
  A1: axis infantry 4-4 at 1008
  SS1: axis armor 8-7 tags german ss at 2004
  SS2: axis armor 8-7 tags german ss at 3004
orders:
  axis: [move A1 1009, move SS1 2005]
expect: {partisans: 3010}
---
title: C9.4 So no partisan next to an attacker blocks its retreat (Russian Campaign 19.3)
pack: russian-campaign
phases: [axis movement, axis combat]
partisans: 1008
units: {A1: axis infantry 4-4 at 1009, R1: russia infantry 4-4 at 1010}
result: AR
orders:
  axis: [attack 1010 with A1, retreat A1 to 1008]
expect:
  units: {A1: 1008}
