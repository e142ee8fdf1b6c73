title: C3.1 No zone crosses a hexside that a unit could not
pack: russian-campaign
terrain: {strait: "no"}
phases: [axis movement]
map: {strait: 1010/1110}
units: {A1: axis infantry 4-4 at 0909, R1: russia infantry 4-4 at 1110}
orders:
  axis: [move A1 1010 0910]
expect:
  units: {A1: 0910}
---
title: C3.1 No zone reaches out of exempt terrain
pack: d-day
rulebook: {zones: {not in: [fortress]}}
phases: [allies movement]
map: {fortress: 1110}
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1110}
orders:
  allies: [move A1 1010 1011 1012]
expect:
  units: {A1: 1012}
---
title: C3.1 Nor into it
pack: d-day
rulebook: {zones: {not in: [fortress]}}
terrain: {fortress: 1}
phases: [allies movement]
map: {fortress: 1010}
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1110}
orders:
  allies: [move A1 1010 0910]
expect:
  units: {A1: 0910}
---
title: C3.1 A game may have no zones at all
pack: d-day
rulebook: {zones: {kind: none}}
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1110}
orders:
  allies: [move A1 1010 1011 1012]
expect:
  units: {A1: 1012}
---
title: C3.2 A unit stops on entering an enemy zone
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1110}
orders:
  allies: [move A1 1010 0910]
expect: {refused: C3.2}
---
title: C3.2 A friend in the hex makes no difference
pack: d-day
phases: [allies movement]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 1010
  G1: germany infantry 4-4 at 1110
orders:
  allies: [move A1 1010 0910]
expect: {refused: C3.2}
---
title: C3.3 A unit may step from one fluid zone to the next
pack: d-day
rulebook: {zones: {kind: fluid}}
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010, G1: germany infantry 4-4 at 1110}
orders:
  allies: [move A1 1011]
expect:
  units: {A1: 1011}
---
title: C3.3 It cannot walk out of a locking zone
pack: d-day
rulebook: {zones: {kind: locking}}
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010, G1: germany infantry 4-4 at 1110}
orders:
  allies: [move A1 0909]
expect: {refused: C3.3}
---
title: C3.3 In the first impulse a unit may leave a zone, and enter another later (Russian Campaign 8.3, 8.4)
pack: russian-campaign
phases: [axis movement]
units: {A1: axis infantry 4-4 at 1010, R1: russia infantry 4-4 at 1110}
orders:
  axis: [move A1 0910 1011]
expect:
  units: {A1: 1011}
---
title: C3.3 It cannot go straight from zone to zone (Russian Campaign 8.3, 8.4)
pack: russian-campaign
phases: [axis movement]
units: {A1: axis infantry 4-4 at 1010, R1: russia infantry 4-4 at 1110}
orders:
  axis: [move A1 1011]
expect: {refused: C3.3}
---
title: C3.3 A unit with zones all round it is frozen (Russian Campaign 8.3, 8.4)
pack: russian-campaign
phases: [axis movement]
units:
  A1: axis infantry 4-4 at 1010
  R1: russia infantry 4-4 at 1009
  R2: russia infantry 1-4 at 1011
orders:
  axis: [move A1 0910]
expect: {refused: C3.3}
---
title: C3.3 An automatic victory can set a frozen unit free (Russian Campaign 8.3, 8.4)
pack: russian-campaign
phases: [axis movement]
units:
  A1: axis infantry 4-4 at 1010
  A2: axis armor 10-7 at 1012
  R1: russia infantry 4-4 at 1009
  R2: russia infantry 1-4 at 1011
orders:
  axis: [overrun 1011 with A2, move A1 0910]
expect:
  units: {A1: 0910, R2: eliminated}
---
title: C3.4 A unit that begins the second impulse in a zone cannot move (Russian Campaign 8.3, 8.4)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [axis second movement]
units: {A1: axis armor 8-7 at 1009, R1: russia infantry 4-4 at 1010}
orders:
  axis: [move A1 1008]
expect: {refused: C3.4}
---
title: C3.4 Not even when an automatic victory removes the zone (Russian Campaign 8.3, 8.4)
pack: russian-campaign
mechanisms: {movement chart: no}
phases: [axis second movement]
units:
  A1: axis armor 8-7 at 1009
  A2: axis armor 10-7 at 1012
  R1: russia infantry 1-4 at 1010
orders:
  axis: [move A2 1011, overrun 1010 with A2, move A1 1008]
expect: {refused: C3.4}
