title: C6.4 A unit converts the line back to its city (Russian Campaign, rail example 1)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1005-1006}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1006}
orders:
  axis: [move A1 to 1010]
expect:
  railways: {axis: 1005-1010, russia: 1011-1015}
---
title: C6.4 It converts nothing if an enemy blocks the line back (Russian Campaign, rail example 2)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1005-1006}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 0912, R1: russia infantry 4-4 at 1108}
orders:
  axis: [move A1 1012]
expect:
  railways: {axis: 1005-1006, russia: 1007-1015}
---
title: C6.4 A line that the enemy has left cannot be used at once (Russian Campaign, rail example 3)
pack: russian-campaign
phases: [russia movement, russia railways, axis movement]
map: {city: [1005, 1015], railway: 1005-1015}
railways: {russia: 1009-1011}
holds: {axis: 1015}
units: {A1: axis infantry 4-4 at 1005, R1: russia infantry 4-4 at 1010}
orders:
  russia: [move R1 to 1210]
  axis: [rail A1 to 1015]
expect:
  refused: C6.4
  railways: {russia: 1009-1011}
---
title: C6.4 It is converted at the end of the turn (Russian Campaign, rail example 3)
pack: russian-campaign
phases: [russia movement, russia railways, axis railways, axis movement]
map: {city: [1005, 1015], railway: 1005-1015}
railways: {russia: 1009-1011}
holds: {axis: 1015}
units: {A1: axis infantry 4-4 at 1005, R1: russia infantry 4-4 at 1010}
orders:
  russia: [move R1 to 1210]
  axis: [rail A1 to 1015]
expect:
  units: {A1: 1015}
  railways: {axis: 1005-1015}
---
title: C6.4 An enemy city cuts the line beyond it (Russian Campaign, rail example 4)
pack: russian-campaign
phases: [axis movement]
map: {city: [1005, 1010], railway: 1005-1015}
places: {1010: Voronezh}
railways: {axis: 1005-1015}
holds: {axis: 1005, russia: Voronezh}
units: {PZ41: axis armor 7-7 at 1012}
orders:
  axis: [rail PZ41 to 1015]
expect: {refused: C6.4}
---
title: C6.4 A friendly city in an enemy zone still serves its line (Russian Campaign, rail example 4)
pack: russian-campaign
phases: [axis movement]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1005-1015}
units:
  A1: axis infantry 4-4 at 1005
  G30: axis infantry 3-4 at 1007
  R1: russia infantry 4-4 at 1004
orders:
  axis: [rail G30 to 1015]
expect:
  units: {G30: 1015}
---
title: C6.4 But no train enters that city (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1005-1015}
units:
  A1: axis infantry 4-4 at 1005
  A2: axis infantry 3-4 at 1010
  R1: russia infantry 4-4 at 1004
orders:
  axis: [rail A2 to 1005]
expect: {refused: C6.4}
---
title: C6.4 Its line can be converted, though the city itself cannot (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: 1005, railway: 1005-1015}
units:
  A1: axis infantry 4-4 at 1005
  A2: axis infantry 3-4 at 0908
  R1: russia infantry 4-4 at 1004
orders:
  axis: [move A2 1008]
expect:
  railways: {axis: 1006-1008, russia: 1005}
---
title: C6.4 A section that an enemy zone cuts off from every city is useless (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1005-1015}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1012, R1: russia infantry 4-4 at 1108}
orders:
  axis: [rail A1 to 1015]
expect: {refused: C6.4}
---
title: C6.4 So is one that enemy rail hexes cut off (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement]
map: {city: 1005, railway: 1005-1015}
railways: {russia: 1008}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1012}
orders:
  axis: [rail A1 to 1015]
expect: {refused: C6.4}
---
title: C6.4 The west edge serves the Axis, and the east and south the Russians (Russian Campaign, railroads)
pack: russian-campaign
mechanisms:
  rail movement: {units: {axis: 1, russia: 2}}
phases: [axis movement, russia movement]
map:
  railway: [0110 0210 0310, 5010 4910 4810, 1030-1034]
railways: {axis: [0110, 0210, 0310]}
units:
  A1: axis infantry 4-4 at 0210
  R1: russia infantry 4-4 at 4910
  R2: russia infantry 4-4 at 1033
orders:
  axis: [rail A1 to 0310]
  russia: [rail R1 to 4810, rail R2 to 1030]
expect:
  units: {A1: 0310, R1: 4810, R2: 1030}
---
title: C6.4 The north edge serves neither (Russian Campaign, railroads)
pack: russian-campaign
phases: [russia movement]
map: {railway: 1001-1010}
units: {R1: russia infantry 4-4 at 1002}
orders:
  russia: [rail R1 to 1010]
expect: {refused: C6.4}
---
title: C6.4 Crossing a line far up converts all of it that lies behind (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: 1005, railway: 1005-1015}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 0912}
orders:
  axis: [move A1 1012 1112]
expect:
  railways: {axis: 1005-1012, russia: 1013-1015}
---
title: C6.4 A line that is broken afterwards is still converted (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement, axis combat, axis railways]
map: {city: 1005, railway: 1005-1015}
holds: {axis: 1005}
units:
  A1: axis infantry 4-4 at 0912
  A2: axis armor 8-7 at 1408
  R1: russia infantry 4-4 at 1308
result: DR
orders:
  axis: [move A1 1012 1112, attack 1308 with A2, retreat R1 to 1108]
expect:
  units: {R1: 1108}
  railways: {axis: 1005-1012}
---
title: C6.4 A hex in an enemy zone is not converted (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1005}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 0909, R1: russia infantry 4-4 at 1011}
orders:
  axis: [move A1 1010]
expect:
  railways: {russia: 1006-1015}
---
title: C6.4 A retreat in a unit's own turn converts a line (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis combat, axis railways]
map: {city: 1005, railway: 1005-1015}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1110, R1: russia infantry 4-4 at 1211}
result: AR
orders:
  axis: [attack 1211 with A1, retreat A1 to 0909]
expect:
  railways: {axis: 1005-1010}
---
title: C6.4 A retreat in the enemy's turn converts nothing (Russian Campaign, railroads)
pack: russian-campaign
phases: [russia combat, russia railways]
map: {city: 1005, railway: 1005-1015}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1110, R1: russia infantry 4-4 at 1211}
result: DR
orders:
  russia: [attack 1110 with R1, retreat A1 to 0909]
expect:
  railways: {russia: 1005-1015}
---
title: C6.4 A line cannot carry trains in the turn that converts it (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1005}
units: {A1: axis infantry 4-4 at 0912, A2: axis infantry 4-4 at 1005}
orders:
  axis: [move A1 1012, rail A2 to 1011]
expect: {refused: C6.4}
---
title: C6.4 But it carries supply (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement, axis railways, axis supply]
map: {city: 1005, railway: 1005-1025}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 0922}
orders:
  axis: [move A1 1022 1122]
expect:
  units: {A1: 1122}
---
title: C6.4 A unit far in the rear keeps the hexes of its zone (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis railways]
map: {city: [1005, 1015], railway: 1005-1015}
railways: {russia: 1010-1011}
holds: {axis: [1005, 1015]}
units: {R1: russia infantry 4-4 at 1110}
expect:
  railways: {russia: 1010-1011}
---
title: C6.4 A city converts a line in the impulse of its capture (Russian Campaign 17.3)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: 1005, railway: 1005-1015}
holds: {russia: 1005}
units: {A1: axis infantry 4-4 at 1003, A2: axis infantry 4-4 at 0910}
orders:
  axis: [move A1 1004 1005, move A2 1010 1110]
expect:
  railways: {axis: 1005-1010}
---
title: C6.4 It makes a line usable at once (Russian Campaign 17.3)
pack: russian-campaign
phases: [axis movement]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1006-1015}
holds: {russia: 1005}
units: {A1: axis infantry 4-4 at 1003, A2: axis infantry 4-4 at 1010}
orders:
  axis: [move A1 1004 1005, rail A2 to 1015]
expect:
  units: {A2: 1015}
---
title: C6.4 But no train enters it until it has been converted (Russian Campaign 17.3)
pack: russian-campaign
phases: [axis movement]
map: {city: 1005, railway: 1005-1015}
railways: {axis: 1006-1015}
holds: {russia: 1005}
units: {A1: axis infantry 4-4 at 1003, A2: axis infantry 4-4 at 1010}
orders:
  axis: [move A1 1004 1005, rail A2 to 1005]
expect: {refused: C6.4}
---
title: C6.4 A railway over water carries trains, and supply along it (Russian Campaign 8.21)
pack: russian-campaign
terrain: {strait: "no"}
phases: [russia movement, russia supply]
map: {city: 1005, railway: 1005-1025, strait: 1010/1011}
units: {R1: russia infantry 4-4 at 1005}
orders:
  russia: [rail R1 to 1025]
expect:
  units: {R1: 1025}
---
title: C6.4 No unit marches over it (Russian Campaign 8.21)
pack: russian-campaign
terrain: {strait: "no"}
phases: [russia movement]
map: {city: 1005, railway: 1005-1025, strait: 1010/1011}
units: {R1: russia infantry 4-4 at 1010}
orders:
  russia: [move R1 1011]
expect: {refused: C2.2}
---
title: C6.4 No overland supply line crosses it (Russian Campaign 8.21)
pack: russian-campaign
terrain: {strait: "no"}
phases: [axis supply]
map: {city: 1005, railway: 1005-1025, strait: 1010/1011}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1013, A2: axis infantry 4-4 at 1010}
expect:
  units: {A1: eliminated, A2: 1010}
---
title: C6.4 A unit on its own rail hex converts the enemy's behind it (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: 1005, railway: 1005-1015}
railways: {axis: [1005, 1012]}
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 0912}
orders:
  axis: [move A1 1012]
expect:
  railways: {axis: 1005-1012, russia: 1013-1015}
---
title: C6.4 No line is converted through an enemy city (Russian Campaign, railroads)
pack: russian-campaign
phases: [axis movement, axis railways]
map: {city: [1005, 1008], railway: 1005-1015}
railways: {axis: 1005}
holds: {axis: 1005, russia: 1008}
units: {A1: axis infantry 4-4 at 0912}
orders:
  axis: [move A1 1012]
expect:
  railways: {russia: 1006-1015}
