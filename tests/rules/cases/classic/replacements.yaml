title: C9.2 From the first turn a side replaces one unit on its base, and it may move (Afrika Korps 5)
pack: afrika-korps
options: replacements
mechanisms:
  bases: {hexes: {axis: 1010, allies: 3010}}
phases: [axis arrivals, axis movement, allies arrivals, allies movement]
holds: {axis: 1010, allies: 3010}
units: {A1: axis armor 7-10 eliminated, B1: allies infantry 1-6 eliminated}
orders:
  axis: [replace A1, move A1 to 1015]
  allies: [replace B1]
expect:
  units: {A1: 1015, B1: 3010}
---
title: C9.2 A replacement that is not taken is lost (Afrika Korps 5)
pack: afrika-korps
options: replacements
mechanisms:
  bases: {hexes: {axis: 1010}}
phases: [axis arrivals, axis arrivals, axis movement]
holds: {axis: 1010}
units: {A1: axis armor 7-10 eliminated, A2: axis infantry 2-4 eliminated}
orders:
  axis: [replace A1 A2]
expect: {refused: C9.2}
---
title: C9.2 It cannot be put on a captured base (Afrika Korps 5)
pack: afrika-korps
options: replacements
mechanisms:
  bases: {hexes: {axis: 1010, allies: 3010}}
phases: [axis arrivals, axis movement]
holds: {axis: [1010, 3010]}
units: {A1: axis armor 7-10 eliminated}
orders:
  axis: [replace A1 at 3010]
expect: {refused: C9.2}
---
title: C9.2 Two factors a turn begin on turn 3, and are saved up (D-Day 5)
pack: d-day
options: italian-front
turn: 2
phases: [germany arrivals, germany arrivals, germany arrivals, germany movement]
areas: {red stars: 3010}
units: {G1: germany infantry 3-3 eliminated}
orders:
  germany: [replace G1 at 3010]
expect:
  units: {G1: 3010}
  pools: {German replacements: 1}
---
title: C9.2 Five a turn take over on turn 15 (D-Day 5)
pack: d-day
options: italian-front
turn: 14
phases: [germany arrivals, germany arrivals, germany arrivals]
expect:
  pools: {German replacements: 12}
---
title: C9.2 Without the option, nothing comes before turn 15 (D-Day 5)
pack: d-day
turn: 14
phases: [germany arrivals, germany arrivals]
expect:
  pools: {German replacements: 5}
---
title: C9.2 A unit costs its factors (D-Day 5)
pack: d-day
options: italian-front
turn: 3
phases: [germany arrivals, germany movement]
areas: {red stars: 3010}
units: {G1: germany infantry 3-3 eliminated}
orders:
  germany: [replace G1 at 3010]
expect: {refused: C9.2}
---
title: C9.2 Static divisions are never replaced (D-Day 5)
pack: d-day
options: italian-front
pools: {German replacements: 9}
phases: [germany movement]
areas: {red stars: 3010}
units: {G1: germany static 1-2-2 eliminated}
orders:
  germany: [replace G1 at 3010]
expect: {refused: C9.2}
---
title: C9.2 Nor are headquarters (D-Day 5)
pack: d-day
options: italian-front
pools: {German replacements: 9}
phases: [germany movement]
areas: {red stars: 3010}
units: {G1: germany hq 1-4 eliminated}
orders:
  germany: [replace G1 at 3010]
expect: {refused: C9.2}
---
title: C9.2 Replacements come only on red stars (D-Day 5)
pack: d-day
options: italian-front
pools: {German replacements: 9}
phases: [germany movement]
areas: {red stars: 3010}
units: {G1: germany infantry 3-3 eliminated}
orders:
  germany: [replace G1 at 3011]
expect: {refused: C9.2}
---
title: C9.2 C5.1 A unit that has surrendered does not come back
pack: d-day
pools: {German replacements: 9}
phases: [germany movement]
areas: {red stars: 3010}
units: {G1: germany infantry 3-3 out of the game}
orders:
  germany: [replace G1 at 3010]
expect: {refused: C9.2}
---
title: C9.2 Headquarters are replaced too late for their Stukas (Russian Campaign 21.2)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {HQ: {side: axis, units: [hq], rate: {1: 1}, impulse: 2, at: "0110"}}
phases: [axis arrivals, axis movement]
units: {H1: axis hq 1-7 eliminated}
orders:
  axis: [replace H1]
expect: {refused: C9.2}
---
title: C9.2 They appear in the second impulse (Russian Campaign 21.2)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {HQ: {side: axis, units: [hq], rate: {1: 1}, impulse: 2, at: "0110"}}
phases: [axis arrivals, axis second movement]
units: {H1: axis hq 1-7 eliminated}
orders:
  axis: [replace H1]
expect:
  units: {H1: 0110}
---
title: C9.2 An oil well that is taken during the turn brings no panzer (Russian Campaign 21.4)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Panzers: {side: axis, units: [armor], rate: {1: 1}, for each: oil field, at: "0110"}}
phases: [axis arrivals, axis movement]
map: {oil field: [1010, 2010, 3010]}
holds: {axis: [1010, 2010], russia: 3010}
units: {A1: axis armor 8-7 at 3008}
orders:
  axis: [move A1 to 3010]
expect:
  holds: {axis: 3010}
  pools: {Panzers: 2}
---
title: C9.2 A Rumanian panzer grenadier counts as the Rumanian replacement (Russian Campaign 21.4, 21.6)
pack: russian-campaign
mechanisms:
  replacements:
    pools:
      Grenadiers: {side: axis, units: [german and motorized], rate: {1: 1}, at: "0110"}
      Rumanians: {side: axis, units: [rumanian], rate: {1: 1}, at: "0110"}
phases: [axis arrivals, axis movement]
units:
  G1: axis motorized 6-7 tags german eliminated
  RU1: axis motorized 3-6 tags rumanian eliminated
orders:
  axis: [replace RU1]
expect:
  pools: {Grenadiers: 1, Rumanians: 0}
---
title: C9.2 A minor ally has one replacement, and cannot borrow a German's (Russian Campaign 21.6)
pack: russian-campaign
mechanisms:
  replacements:
    pools:
      Grenadiers: {side: axis, units: [german and motorized], rate: {1: 1}, at: "0110"}
      Rumanians: {side: axis, units: [rumanian], rate: {1: 1}, at: "0110"}
phases: [axis arrivals, axis movement]
units:
  G1: axis motorized 6-7 tags german at 1010
  RU1: axis motorized 3-6 tags rumanian eliminated
  RU2: axis infantry 2-2 tags rumanian eliminated
orders:
  axis: [replace RU2, replace RU1]
expect: {refused: C9.2}
---
title: C9.2 Nor can a German take an ally's (Russian Campaign 21.6)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Rumanians: {side: axis, units: [rumanian], rate: {1: 1}, at: "0110"}}
phases: [axis arrivals, axis movement]
units:
  G1: axis infantry 3-4 tags german line-infantry eliminated
  RU1: axis infantry 2-2 tags rumanian at 1010
orders:
  axis: [replace G1]
expect: {refused: C9.2}
---
title: C9.2 SS and Luftwaffe units all come back, at no cost to the army (Russian Campaign 21.4)
pack: russian-campaign
mechanisms:
  replacements:
    pools:
      Panzers: {side: axis, units: [armor], except: [ss, luftwaffe], rate: {1: 1}, at: 0110-0111}
      SS: {side: axis, units: [ss, luftwaffe], rate: {1: 9}, at: 0110-0111}
phases: [axis arrivals, axis movement]
units:
  PZ1: axis armor 8-7 eliminated
  SS1: axis armor 9-8 tags ss eliminated
  HG: axis armor 8-8 tags luftwaffe eliminated
orders:
  axis: [replace SS1 HG at 0110, replace PZ1 at 0111]
expect:
  units: {SS1: 0110, HG: 0110, PZ1: 0111}
---
title: C9.2 The German cavalry corps is never replaced (Russian Campaign 21.4)
pack: russian-campaign
turn: 5
phases: [axis arrivals, axis movement]
areas: {west edge: 0110}
units: {C1: axis cavalry 2-7 tags german eliminated}
orders:
  axis: [replace C1]
expect: {refused: C9.2}
---
title: C9.2 Replacements stop on their date (Russian Campaign 21.5)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Italians: {side: axis, units: [italian], rate: {1: 1, 2: 0}, at: "0110"}}
phases: [axis arrivals, axis arrivals, axis movement]
units: {I1: axis infantry 2-3 tags italian eliminated}
orders:
  axis: [replace I1]
expect: {refused: C9.2}
---
title: C9.2 A 3-4 may come in place of each panzer corps that is not lost (Russian Campaign 21.6)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Panzers: {side: axis, units: [armor], instead: [line], rate: {1: 2}, at: 0110-0111}}
phases: [axis arrivals, axis movement]
units: {PZ1: axis armor 8-7 eliminated, G1: axis infantry 3-4 tags line eliminated}
orders:
  axis: [replace PZ1 at 0110, replace G1 at 0111]
expect:
  units: {PZ1: 0110, G1: 0111}
  pools: {Panzers: 0}
---
title: C9.2 But not in place of one that could be replaced (Russian Campaign 21.6)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Panzers: {side: axis, units: [armor], instead: [line], rate: {1: 1}, at: "0110"}}
phases: [axis arrivals, axis movement]
units: {PZ1: axis armor 8-7 eliminated, G1: axis infantry 3-4 tags line eliminated}
orders:
  axis: [replace G1]
expect: {refused: C9.2}
---
title: C9.2 Guards armor and another Guards corps come back together (Russian Campaign 22.4)
pack: russian-campaign
mechanisms:
  replacements:
    pools:
      Guards: {side: russia, units: [guards], except: [armor], rate: {1: 1}, at: 5010}
      Armor: {side: russia, units: [armor], rate: {1: 1}, at: 5011}
phases: [russia arrivals, russia movement]
units: {R1: russia armor 3-5 tags guards eliminated, R2: russia infantry 7-4 tags guards eliminated}
orders:
  russia: [replace R1 R2]
expect:
  units: {R1: 5011, R2: 5010}
---
title: C9.2 Guards armor and other armor do not (Russian Campaign 22.4)
pack: russian-campaign
mechanisms:
  replacements:
    pools:
      Guards: {side: russia, units: [guards], except: [armor], rate: {1: 1}, at: 5010}
      Armor: {side: russia, units: [armor], rate: {1: 1}, at: 5011}
phases: [russia arrivals, russia movement]
units:
  R1: russia armor 3-5 tags guards eliminated
  R2: russia armor 2-5 eliminated
  R3: russia infantry 7-4 tags guards eliminated
orders:
  russia: [replace R1 R2]
expect: {refused: C9.2}
---
title: C9.2 Archangel gives replacements while the Russians hold it (Russian Campaign 22.6, 22.8)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Archangel: {side: russia, units: [infantry], rate: {1: 3}, lost with: 3001, at: 3001}}
phases: [russia arrivals]
units: {R1: russia infantry 3-3 at 3001}
expect:
  pools: {Archangel: 3}
---
title: C9.2 They end for good when it falls, even if it is retaken (Russian Campaign 22.6, 22.8)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Archangel: {side: russia, units: [infantry], rate: {1: 3}, lost with: 3001, at: 3001}}
phases: [axis movement, russia movement, russia arrivals]
holds: {russia: 3001}
units: {A1: axis armor 8-7 at 2801, R1: russia infantry 3-3 at 3201}
orders:
  axis: [move A1 2901 3001 2901 2801]
  russia: [move R1 3101 3001]
expect:
  holds: {russia: 3001}
  pools: {Archangel: 0}
---
title: C9.2 A leader is never replaced (Russian Campaign 22)
pack: russian-campaign
turn: 5
phases: [russia arrivals, russia movement]
areas: {east edge: 5010}
units: {STALIN: russia leader 1-0 eliminated}
orders:
  russia: [replace STALIN]
expect: {refused: C9.2}
---
title: C9.2 Nor is Stavka (Russian Campaign 22)
pack: russian-campaign
turn: 5
phases: [russia arrivals, russia movement]
areas: {east edge: 5010}
units: {STAVKA: russia hq 1-7 eliminated}
orders:
  russia: [replace STAVKA]
expect: {refused: C9.2}
---
title: C9.2 Nor are paratroops or workers (Russian Campaign 22)
pack: russian-campaign
turn: 5
phases: [russia arrivals, russia movement]
areas: {east edge: 5010}
units: {P1: russia paratroops 2-2 eliminated, W1: russia workers 1-0 eliminated}
orders:
  russia: [replace P1 W1]
expect: {refused: C9.2}
---
title: C9.2 A replacement cannot be held back for a later impulse (Russian Campaign 20.1)
pack: russian-campaign
mechanisms:
  replacements:
    pools: {Armor: {side: russia, units: [armor], rate: {1: 1}, impulse: 1, at: 5010}}
phases: [russia arrivals, russia second movement]
units: {R1: russia armor 3-5 eliminated}
orders:
  russia: [replace R1]
expect: {refused: C9.2}
