title: C6.7 Each limited port takes one unit a turn, in or out (Afrika Korps 3)
pack: afrika-korps
options: limited-ports
phases: [allies movement, allies movement]
areas: {benghazi: 1010, coastal towns: 2010}
holds: {allies: 2010}
units:
  B1: allies infantry 1-6 at 1010
  B2: allies infantry 1-6 at 1010
  B3: allies infantry 1-6 at sea
orders:
  allies: [embark B1, move B3 2010, next sheet, embark B2]
expect:
  units: {B1: at sea, B2: at sea, B3: 2010}
---
title: C6.7 A supply unit counts as that one (Afrika Korps 3)
pack: afrika-korps
options: limited-ports
phases: [allies movement]
areas: {coastal towns: 2010}
units: {B1: allies infantry 1-6 at 2010, S1: allies supply 0-10 at sea}
orders:
  allies: [move S1 2010, embark B1]
expect: {refused: C6.7}
---
title: C6.7 A second unit cannot land (Afrika Korps 3)
pack: afrika-korps
options: limited-ports
phases: [allies movement]
areas: {coastal towns: 2010}
holds: {allies: 2010}
units: {B1: allies infantry 1-6 at sea, B2: allies infantry 1-6 at sea}
orders:
  allies: [move B1 2010, move B2 2010]
expect: {refused: C2.6}
---
title: C6.7 The Axis may use Benghazi (Afrika Korps 3)
pack: afrika-korps
options: limited-ports
phases: [axis movement]
areas: {benghazi: 1010}
units: {A1: axis infantry 2-4 at 1010}
orders:
  axis: [embark A1]
expect:
  units: {A1: at sea}
---
title: C6.7 But no other coastal town (Afrika Korps 3)
pack: afrika-korps
options: limited-ports
phases: [axis movement]
areas: {coastal towns: 2010}
units: {A1: axis infantry 2-4 at 2010}
orders:
  axis: [embark A1]
expect: {refused: C6.6}
