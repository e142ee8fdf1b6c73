title: C7.5 A D Elim costs one unit of the defender's choice, and the attacker retreats the rest (Afrika Korps 7)
pack: afrika-korps
options: single-losses
phases: [axis combat]
units:
  A1: axis armor 7-10 at 1009
  B1: allies infantry 2-6 at 1010
  B2: allies infantry 1-6 at 1010
result: DE
orders:
  axis: [attack 1010 with A1, retreat B2 to 1012]
  allies: [lose B1]
expect:
  units: {B1: eliminated, B2: 1012}
---
title: C7.5 An A Elim costs the attacker his armor, and the defender retreats the rest (Afrika Korps 7)
pack: afrika-korps
options: single-losses
phases: [axis combat]
units:
  A1: axis armor 7-10 at 1009
  A2: axis infantry 2-4 at 1009
  B1: allies infantry 2-6 at 1010
result: AE
orders:
  axis: [attack 1010 with A1 A2]
  allies: [retreat A2 to 1007]
expect:
  units: {A1: eliminated, A2: 1007}
---
title: C7.5 Infantry cannot take the loss while reconnaissance could (Afrika Korps 7)
pack: afrika-korps
options: single-losses
phases: [axis combat]
units:
  A1: axis armor 7-10 at 1009
  B1: allies recon 1-12 at 1010
  B2: allies infantry 1-6 at 1010
result: DE
orders:
  axis: [attack 1010 with A1]
  allies: [lose B2]
expect: {refused: C7.5}
---
title: C7.5 An exchange costs each side one unit, and nobody retreats or advances (Afrika Korps 7)
pack: afrika-korps
options: single-losses
phases: [axis combat]
map: {escarpment: 1010}
units:
  A1: axis motorized 3-10 at 1009
  A2: axis infantry 2-4 at 1009
  B1: allies armor 4-7 at 1010
result: EX
orders:
  axis: [attack 1010 with A1 A2 then advance]
expect:
  units: {A1: eliminated, A2: 1009, B1: eliminated}
---
title: C7.5 Back 2 is unchanged (Afrika Korps 7)
pack: afrika-korps
options: single-losses
phases: [axis combat]
units: {A1: axis armor 7-10 at 1009, B1: allies armor 4-7 at 1010}
result: DB2
orders:
  axis: [attack 1010 with A1, retreat B1 to 1012]
expect:
  units: {B1: 1012}
---
title: C7.5 An automatic victory still takes every defender (Afrika Korps 7)
pack: afrika-korps
options: single-losses
phases: [axis combat]
units:
  A1: axis armor 14-10 at 1009
  S1: axis supply 0-10 at 1008
  B1: allies infantry 1-6 at 1010
  B2: allies infantry 1-6 at 1010
orders:
  axis: [attack 1010 with A1]
expect:
  units: {B1: eliminated, B2: eliminated}
