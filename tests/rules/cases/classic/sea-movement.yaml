title: C6.5 Each port held takes one from the die
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005 1020, safe on: 2}}}
phases: [axis movement]
holds: {axis: 1020}
units: {A1: axis infantry 4-4 at 1005}
dice: [4]
orders:
  axis: [sail A1 to 1020]
expect:
  units: {A1: 1020}
---
title: C6.5 A unit that rolls more is lost
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005 1020, safe on: 2}}}
phases: [axis movement]
holds: {axis: 1020}
units: {A1: axis infantry 4-4 at 1005}
dice: [5]
orders:
  axis: [sail A1 to 1020]
expect:
  units: {A1: eliminated}
---
title: C6.5 A side has one voyage in each sea (Russian Campaign 10.3)
pack: russian-campaign
mechanisms:
  sea movement:
    seas:
      Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}
      Black Sea: {coast: 3005-3020, ports: 3005, safe on: 2}
phases: [axis movement]
holds: {axis: [1005, 3005]}
units: {A1: axis infantry 4-4 at 1015, A2: axis infantry 4-4 at 3015}
dice: [1, 1]
orders:
  axis: [sail A1 to 1005, sail A2 to 3005]
expect:
  units: {A1: 1005, A2: 3005}
---
title: C6.5 It has one in the turn, and not one in each impulse (Russian Campaign 10.3)
pack: russian-campaign
mechanisms:
  movement chart: no
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [axis movement, axis second movement]
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1015, A2: axis infantry 4-4 at 1016}
dice: [1]
orders:
  axis: [sail A1 to 1005, next sheet, sail A2 to 1005]
expect:
  refused: C6.5
  units: {A1: 1005}
---
title: C6.5 A lost voyage uses up the turn's (Russian Campaign 10.8)
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [axis movement]
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1015, A2: axis infantry 4-4 at 1016}
dice: [6]
orders:
  axis: [sail A1 to 1005, sail A2 to 1005]
expect: {refused: C6.5}
---
title: C6.5 A lost invasion counts as an invasion (Russian Campaign 10.8)
pack: russian-campaign
mechanisms:
  sea movement: {invasions: 1, seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [axis movement, axis movement]
units: {A1: axis infantry 4-4 at 1005, A2: axis infantry 4-4 at 1005}
dice: [6]
orders:
  axis: [sail A1 to 1015, next sheet, sail A2 to 1015]
expect:
  refused: C6.5
  units: {A1: eliminated}
---
title: C6.5 With no port, a unit on the map cannot invade (Russian Campaign 3.4, 10.9)
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Black Sea: {coast: 1005-1020, ports: 1020, safe on: 2}}}
phases: [axis movement]
units: {A1: axis infantry 4-4 at 1005}
orders:
  axis: [sail A1 to 1020]
expect: {refused: C6.5}
---
title: C6.5 But it can be evacuated (Russian Campaign 3.4)
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Black Sea: {coast: 1005-1020, ports: 1020, safe on: 2}}}
phases: [axis movement]
units: {A1: axis infantry 4-4 at 1005}
dice: [2]
orders:
  axis: [sail A1 off]
expect:
  units: {A1: waiting}
---
title: C6.5 Out by the Baltic and in by the Black Sea takes two rolls (Russian Campaign 3.4, 10.9)
pack: russian-campaign
mechanisms:
  movement chart: no
  sea movement:
    invasions: 1
    seas:
      Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}
      Black Sea: {coast: 3005-3020, ports: 3020, safe on: 2}
phases: [axis movement, axis second movement]
places: {3020: Rostov}
holds: {russia: Rostov}
units: {A1: axis infantry 4-4 at 1005}
dice: [3, 2]
orders:
  axis: [sail A1 off, next sheet, sail A1 to Rostov]
expect:
  units: {A1: 3020}
  holds: {axis: Rostov}
---
title: C6.5 A port helps in the impulse of its capture, even an arrival (Russian Campaign 17.3, 20.2)
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005 1020, safe on: 2}}}
phases: [axis movement]
holds: {axis: 1005, russia: 1020}
units: {A1: axis infantry 4-4 at 1018, A2: axis infantry 4-4 due on turn 1 at 0110}
dice: [4]
orders:
  axis: [move A1 1019 1020, sail A2 to 1005]
expect:
  units: {A2: 1005}
---
title: C6.5 A leader with no movement can sail in the first impulse (Russian Campaign 11.2)
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [russia movement]
holds: {russia: 1005}
units: {STALIN: russia leader 1-0 at 1015}
dice: [1]
orders:
  russia: [sail STALIN to 1005]
expect:
  units: {STALIN: 1005}
---
title: C6.5 Or in the second (Russian Campaign 11.2)
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [russia second movement]
holds: {russia: 1005}
units: {STALIN: russia leader 1-0 at 1015}
dice: [1]
orders:
  russia: [sail STALIN to 1005]
expect:
  units: {STALIN: 1005}
---
title: C6.5 No unit sails from inland
pack: russian-campaign
mechanisms:
  sea movement: {seas: {Baltic: {coast: 1005-1020, ports: 1005, safe on: 2}}}
phases: [axis movement]
holds: {axis: 1005}
units: {A1: axis infantry 4-4 at 1215}
orders:
  axis: [sail A1 to 1005]
expect: {refused: C6.5}
