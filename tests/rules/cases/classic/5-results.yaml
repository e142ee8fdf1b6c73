title: C5.1 An eliminated unit stays in the game, and one that surrenders leaves it
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 2009
  G1: germany infantry 4-4 at 1010
  G2: germany infantry 4-4 at 2010
result: [defender eliminated, defender surrenders]
orders:
  allies: [attack 1010 with A1, attack 2010 with A2]
expect:
  units: {G1: eliminated, G2: out of the game}
---
title: C5.2 A side that loses one unit chooses which, and may choose workers (Russian Campaign 22.9)
pack: russian-campaign
phases: [axis combat]
units:
  A1: axis armor 8-7 at 1009
  R1: russia infantry 1-3 at 1010
  W1: russia workers 2-0 at 1010
result: defender loses one
orders:
  axis: [attack 1010 with A1]
  russia: [lose W1]
expect:
  units: {R1: 1010, W1: eliminated}
---
title: C5.2 With no line, it loses its weakest
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 5-4 at 1009
  A2: allies infantry 2-4 at 1009
  G1: germany infantry 4-4 at 1010
result: attacker loses one
orders:
  allies: [attack 1010 with A1 A2]
expect:
  units: {A1: 1009, A2: eliminated}
---
title: C5.2 A unit that did not fight cannot take the loss
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 5-4 at 1009
  A2: allies infantry 2-4 at 1005
  G1: germany infantry 4-4 at 1010
result: attacker loses one
orders:
  allies: [attack 1010 with A1, lose A2]
expect: {refused: C5.2}
---
title: C5.3 In an exchange a doubled defender costs double
pack: d-day
terrain: {city: {cost: 1, defence: 2}}
phases: [allies combat]
map: {city: 1010}
units:
  A1: allies infantry 2-4 at 1009
  A2: allies infantry 2-4 at 1009
  A3: allies infantry 5-4 at 1011
  G1: germany infantry 2-4 at 1010
result: exchange
orders:
  allies: [attack 1010 with A1 A2 A3, lose A1 A2]
expect:
  units: {A1: eliminated, A2: eliminated, A3: 1011, G1: eliminated}
---
title: C5.3 The stronger side cannot lose fewer factors than the weaker
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 2-4 at 1009
  A2: allies infantry 5-4 at 1011
  G1: germany infantry 3-4 at 1010
result: exchange
orders:
  allies: [attack 1010 with A1 A2, lose A1]
expect: {refused: C5.3}
---
title: C5.3 A weaker attacker loses all
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 3-4 at 1009
  G1: germany infantry 3-4 at 1010
  G2: germany infantry 3-4 at 1010
result: exchange
orders:
  allies: [attack 1010 with A1]
  germany: [lose G2]
expect:
  units: {A1: eliminated, G1: 1010, G2: eliminated}
---
title: C5.4 A retreat cannot pass through an enemy zone
pack: d-day
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 1011
  G1: germany infantry 4-4 at 1010
result: defender retreats 2
orders:
  allies: [attack 1010 with A1 A2]
expect:
  units: {G1: eliminated}
---
title: C5.4 It cannot end in a full hex
pack: d-day
rulebook: {stacking: 1, combat: {retreats moved by: owner}}
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  G1: germany infantry 4-4 at 1010
  G2: germany infantry 4-4 at 1012
result: defender retreats 2
orders:
  allies: [attack 1010 with A1]
  germany: [retreat G1 to 1012]
expect: {refused: C5.4}
---
title: C5.4 Where the winner moves a retreat, a defender moves the beaten attacker
pack: d-day
rulebook: {combat: {retreats moved by: winner}}
phases: [allies combat]
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1010}
result: attacker retreats 2
orders:
  allies: [attack 1010 with A1]
  germany: [retreat A1 to 1007]
expect:
  units: {A1: 1007}
---
title: C5.4 The attacker may retreat the defender deeper into his own lines (Russian Campaign 13.4)
pack: russian-campaign
phases: [axis combat]
units: {A1: axis armor 8-7 at 1009, R1: russia infantry 4-4 at 1010}
result: DR
orders:
  axis: [attack 1010 with A1, retreat R1 to 0810]
expect:
  units: {R1: 0810}
---
title: C5.4 The attacker may retreat his own units forward (Russian Campaign 13.4)
pack: russian-campaign
phases: [axis combat]
units: {A1: axis armor 8-7 at 1009, R1: russia infantry 4-4 at 1010}
result: AR
orders:
  axis: [attack 1010 with A1, retreat A1 to 1209]
expect:
  units: {A1: 1209}
---
title: C5.4 The defender has no say in his retreat (Russian Campaign 13.4)
pack: russian-campaign
phases: [axis combat]
units: {A1: axis armor 8-7 at 1009, R1: russia infantry 4-4 at 1010}
result: DR
orders:
  axis: [attack 1010 with A1, retreat R1 to 0810]
  russia: [retreat R1 to 1012]
expect:
  refused: C5.4
  units: {R1: 0810}
---
title: C5.4 A DR is two hexes, and not one (Russian Campaign 13.3)
pack: russian-campaign
phases: [axis combat]
units: {A1: axis armor 8-7 at 1009, R1: russia infantry 4-4 at 1010}
result: DR
orders:
  axis: [attack 1010 with A1, retreat R1 to 1011]
expect: {refused: C5.4}
---
title: C5.4 So is a D1 (Russian Campaign 13.3)
pack: russian-campaign
phases: [axis combat]
units:
  A1: axis armor 8-7 at 1009
  R1: russia infantry 4-4 at 1010
  R2: russia infantry 1-4 at 1010
result: D1
orders:
  axis: [attack 1010 with A1, retreat R1 to 1011]
expect: {refused: C5.4}
---
title: C5.4 An AR or an A1 is one hex or two (Russian Campaign 13.3)
pack: russian-campaign
phases: [axis combat]
units:
  A1: axis infantry 4-4 at 1009
  A2: axis infantry 4-4 at 1009
  A3: axis infantry 4-4 at 2009
  A4: axis infantry 4-4 at 2009
  A5: axis infantry 4-4 at 2011
  R1: russia infantry 4-4 at 1010
  R2: russia infantry 4-4 at 2010
result: [AR, A1]
orders:
  axis:
    - attack 1010 with A1 A2
    - attack 2010 with A3 A4 A5
    - lose A5
    - retreat A1 to 1008, A2 to 1007, A3 to 2008, A4 to 2007
expect:
  units: {A1: 1008, A2: 1007, A3: 2008, A4: 2007, A5: eliminated}
---
title: C5.4 So is an EX (Russian Campaign 13.3)
pack: russian-campaign
phases: [axis combat]
units:
  A1: axis infantry 4-4 at 1009
  R1: russia infantry 1-4 at 1010
  R2: russia infantry 2-4 at 1010
  R3: russia infantry 2-4 at 1010
rulebook: {stacking: 3}
result: EX
orders:
  axis: [attack 1010 with A1, retreat R2 to 1011, retreat R3 to 1012]
expect:
  units: {A1: eliminated, R1: eliminated, R2: 1011, R3: 1012}
---
title: C5.4 A leader who is forced to retreat is eliminated (Russian Campaign 11.2)
pack: russian-campaign
phases: [axis combat]
units: {A1: axis infantry 4-4 at 1009, STALIN: russia leader 1-0 at 1010}
result: DR
orders:
  axis: [attack 1010 with A1]
expect:
  units: {STALIN: eliminated}
---
title: C5.5 Attackers may advance into the hex that they emptied
pack: d-day
rulebook: {combat: {advance into: [any]}}
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 1011
  G1: germany infantry 4-4 at 1010
result: defender eliminated
orders:
  allies: [attack 1010 with A1 A2, advance A2 to 1010]
expect:
  units: {A1: 1009, A2: 1010}
---
title: C5.5 They advance into no other hex
pack: d-day
rulebook: {combat: {advance into: [any]}}
phases: [allies combat]
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1010}
result: defender eliminated
orders:
  allies: [attack 1010 with A1, advance A1 to 1109]
expect: {refused: C5.5}
---
title: C5.5 They advance only into terrain that the pack allows
pack: d-day
rulebook: {combat: {advance into: [fortress]}}
phases: [allies combat]
units: {A1: allies infantry 4-4 at 1009, G1: germany infantry 4-4 at 1010}
orders:
  allies: [attack 1010 with A1, advance A1 to 1010]
expect: {refused: C5.5}
---
title: C5.5 One that is disrupted, or has retreated, does not advance
pack: d-day
rulebook: {combat: {advance into: [any]}}
mechanisms:
  disruption: {movement: 1/2, defence: 1/2}
phases: [allies combat]
units:
  A1: allies infantry 4-4 at 1009
  A2: allies infantry 4-4 at 2009
  G1: germany infantry 4-4 at 1010
  G2: germany infantry 4-4 at 2010
result:
  - defender eliminated and attacker disrupted
  - defender eliminated and attacker retreats 1
orders:
  allies: [attack 1010 with A1 then advance, attack 2010 with A2 then advance]
  germany: [retreat A2 to 2008]
expect:
  units: {A1: 1009 disrupted, A2: 2008}
