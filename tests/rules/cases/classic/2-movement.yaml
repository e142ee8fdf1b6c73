title: C2.1 A unit pays for each hex and each hexside
pack: grande-armee
terrain: {woods: 2, river: 1}
phases: [allies movement]
map: {woods: 1011, river: 1011/1012}
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [move A1 1011 1012]
expect:
  units: {A1: 1012}
---
title: C2.1 It cannot spend more than it has
pack: grande-armee
terrain: {woods: 2, river: 1}
phases: [allies movement]
map: {woods: 1011, river: 1011/1012}
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [move A1 1011 1012 1013]
expect: {refused: C2.1}
---
title: C2.1 A road's cost replaces the terrain's
pack: grande-armee
terrain: {woods: 2, river: 1, road: 1/2}
phases: [allies movement]
map: {woods: 1011-1014, river: 1011/1012, road: 1010-1014}
units: {A1: allies infantry 4-2 at 1010}
orders:
  allies: [move A1 to 1014]
expect:
  units: {A1: 1014}
---
title: C2.1 Some kinds of unit pay more than others
pack: grande-armee
terrain: {woods: {cost: 1, costs: {cavalry: 2}}}
phases: [allies movement]
map: {woods: 1011-1012}
units: {A1: allies cavalry 4-3 at 1010}
orders:
  allies: [move A1 1011 1012]
expect: {refused: C2.1}
---
title: C2.1 A unit that has any movement can always go one hex
pack: grande-armee
terrain: {mountains: 3}
phases: [allies movement]
map: {mountains: 1011}
units: {A1: allies infantry 4-1 at 1010}
orders:
  allies: [move A1 1011]
expect:
  units: {A1: 1011}
---
title: C2.1 A path cannot skip a hex
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [move A1 1011 1013]
expect: {refused: C2.1}
---
title: C2.1 A leader with no movement cannot march (Russian Campaign 11.2)
pack: russian-campaign
phases: [russia movement]
units: {STALIN: russia leader 1-0 at 1010}
orders:
  russia: [move STALIN 1011]
expect: {refused: C2.1}
---
title: C2.2 No unit enters prohibited terrain
pack: d-day
phases: [allies movement]
map: {sea: 1011}
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [move A1 1011]
expect: {refused: C2.2}
---
title: C2.2 No unit leaves the map
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1034}
orders:
  allies: [move A1 1035]
expect: {refused: C2.2}
---
title: C2.2 The hexes of the edge are in play (Russian Campaign 5.2)
pack: russian-campaign
phases: [axis movement]
units: {A1: axis infantry 4-4 at 0202}
orders:
  axis: [move A1 0101 0201]
expect:
  units: {A1: 0201}
---
title: C2.2 No unit enters the enemy's hex
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 1-4 at 1010}
orders:
  allies: [move A1 1010]
expect: {refused: C2.2}
---
title: C2.3 A unit stops in terrain that stops it
pack: afrika-korps
terrain: {escarpment: {cost: 1, stops: yes}}
phases: [axis movement]
map: {escarpment: 1011}
units: {A1: axis infantry 4-4 at 1010}
orders:
  axis: [move A1 1011 1012]
expect: {refused: C2.3}
---
title: C2.3 It may go on by road, or on its next move
pack: afrika-korps
terrain: {escarpment: {cost: 1, stops: yes}, road: 1}
phases: [axis movement]
map: {escarpment: [1011, 2010], road: 1011-1012}
units: {A1: axis infantry 4-4 at 1010, A2: axis infantry 4-4 at 2010}
orders:
  axis: [move A1 1011 1012, move A2 2011 2012]
expect:
  units: {A1: 1012, A2: 2012}
---
title: C2.4 A unit may pass through a full hex
pack: d-day
rulebook: {stacking: 1}
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010, A2: allies infantry 4-4 at 1011}
orders:
  allies: [move A1 1011 1012]
expect:
  units: {A1: 1012}
---
title: C2.4 C2.5 It cannot end there, even if a later line makes room
pack: d-day
rulebook: {stacking: 1}
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010, A2: allies infantry 4-4 at 1011}
orders:
  allies: [move A1 1011, move A2 1012]
expect: {refused: C2.4}
---
title: C2.5 An earlier line can make room
pack: d-day
rulebook: {stacking: 1}
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010, A2: allies infantry 4-4 at 1011}
orders:
  allies: [move A2 1012, move A1 1011]
expect:
  units: {A1: 1011, A2: 1012}
---
title: C2.5 A unit moves once in an impulse
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 at 1010}
orders:
  allies: [move A1 1011, move A1 1012]
expect: {refused: C2.5}
---
title: C2.6 A reinforcement is put on the map at no cost (Russian Campaign 20.2)
pack: russian-campaign
phases: [axis movement]
units: {A1: axis infantry 4-2 due on turn 1 at 0110-0112}
orders:
  axis: [move A1 0112 0113 0114]
expect:
  units: {A1: 0114}
---
title: C2.6 It does not come before its turn
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 due on turn 2 at 0110}
orders:
  allies: [move A1 0110]
expect: {refused: C1.3}
---
title: C2.6 It enters only at its own hexes
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 waiting at 0110}
orders:
  allies: [move A1 0111]
expect: {refused: C2.6}
---
title: C2.6 It cannot enter at a city that the enemy holds
pack: d-day
phases: [allies movement]
map: {city: 1010}
holds: {germany: 1010}
units: {A1: allies infantry 4-4 waiting at 1010}
orders:
  allies: [move A1 1010]
expect: {refused: C2.6}
---
title: C2.6 One that may wait does so until it has an order
pack: d-day
phases: [allies movement]
units: {A1: allies infantry 4-4 due on turn 1 at 0110}
expect:
  units: {A1: waiting}
---
title: C2.6 Reinforcements cannot be held off the board (Russian Campaign 20.1)
pack: russian-campaign
phases: [axis movement]
units: {A1: axis infantry 4-4 due on turn 1 at 0110-0112 must enter}
expect:
  units: {A1: 0110}
---
title: C2.6 They arrive in their city even if it is surrounded (Russian Campaign 20.6, 20.7)
pack: russian-campaign
phases: [axis movement]
map: {city: 1010}
units:
  A1: axis infantry 4-4 at 1010
  A2: axis infantry 4-4 due on turn 1 at 1010 or else 0110 must enter
  R1: russia infantry 4-4 at 1009
  R2: russia infantry 4-4 at 1011
expect:
  units: {A2: 1010}
---
title: C2.6 They cannot choose the edge while their city is open (Russian Campaign 20.6, 20.7)
pack: russian-campaign
phases: [axis movement]
map: {city: 1010}
holds: {axis: 1010}
units: {A1: axis infantry 4-4 due on turn 1 at 1010 or else 0110 must enter}
orders:
  axis: [move A1 0110]
expect: {refused: C2.6}
---
title: C2.6 They come elsewhere if their city is full or lost (Russian Campaign 20.6, 20.7)
pack: russian-campaign
rulebook: {stacking: 1}
phases: [axis movement]
map: {city: [1010, 1020]}
holds: {russia: 1020}
units:
  A1: axis infantry 4-4 at 1010
  A2: axis infantry 4-4 due on turn 1 at 1010 or else 0110 must enter
  A3: axis infantry 4-4 due on turn 1 at 1020 or else 0120 must enter
expect:
  units: {A2: 0110, A3: 0120}
---
title: C2.7 A unit with no strength takes no room and has no zone
pack: afrika-korps
rulebook: {stacking: 1}
phases: [axis movement]
units:
  A1: axis infantry 4-4 at 1008
  S1: axis supply 0-4 at 1012
  S2: allies supply 0-4 at 1110
orders:
  axis: [move A1 1009 1010 1011 1012]
expect:
  units: {A1: 1012, S1: 1012, S2: 1110}
---
title: C2.7 Alone, it is eliminated when an enemy enters its hex
pack: afrika-korps
phases: [axis movement]
units: {A1: axis infantry 4-4 at 1009, S1: allies supply 0-4 at 1010}
orders:
  axis: [move A1 1010 1011]
expect:
  units: {A1: 1011, S1: eliminated}
---
title: C2.7 It retreats with its escort
pack: d-day
rulebook: {combat: {retreats moved by: owner}}
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  G1: germany infantry 4-4 at 1010
  S1: germany supply 0-4 at 1010
result: defender retreats 2
orders:
  allies: [attack 1010 with A1]
  germany: [retreat G1 S1 to 1012]
expect:
  units: {G1: 1012, S1: 1012}
