title: C9.6 A side that holds both objectives wins at once (Russian Campaign 24.3)
pack: russian-campaign
options: sudden-death
mechanisms:
  weather: no
  objectives: {years: {1942: {turn: 2, choices: {axis: [2010, 2020], russia: [1010, 1020]}}}}
turn: 2
phases: [axis weather]
places: {2010: Leningrad, 1010: Kiev}
holds: {axis: [Leningrad, Kiev], russia: [1020, 2020]}
envelopes: {axis: {1942: Leningrad}, russia: {1942: Kiev}}
expect: {winner: axis}
---
title: C9.6 Its own alone is not enough (Russian Campaign 24.3)
pack: russian-campaign
options: sudden-death
mechanisms:
  weather: no
  objectives: {years: {1942: {turn: 2, choices: {axis: [2010, 2020], russia: [1010, 1020]}}}}
turn: 2
phases: [axis weather]
holds: {axis: [2010, 1010], russia: [1020, 2020]}
envelopes: {axis: {1942: 2010}, russia: {1942: 1020}}
expect: {winner: nobody yet}
---
title: C9.6 The envelopes stay shut in mud (Russian Campaign 24.3)
pack: russian-campaign
options: sudden-death
mechanisms:
  weather: {turns: {2: mud}}
  objectives: {years: {1942: {turn: 2, choices: {axis: [2010], russia: [1010]}}}}
turn: 2
phases: [axis weather]
holds: {russia: [2010, 1010]}
envelopes: {axis: {1942: 2010}, russia: {1942: 1010}}
expect: {winner: nobody yet}
---
title: C9.6 They open in the year's first clear impulse, even a second (Russian Campaign 24.3, 26.8)
pack: russian-campaign
options: [sudden-death, impulse-weather]
mechanisms:
  weather: {turns: {2: "1-3 clear, 4-6 mud"}}
  objectives: {years: {1942: {turn: 2, choices: {axis: [2010], russia: [1010]}}}}
turn: 2
phases: [axis weather, axis second weather]
holds: {russia: [2010, 1010]}
envelopes: {axis: {1942: 2010}, russia: {1942: 1010}}
dice: [6, 1]
expect: {winner: russia}
---
title: C9.6 An objective that is taken after they open wins nothing (Russian Campaign 24.3)
pack: russian-campaign
options: sudden-death
mechanisms:
  weather: no
  objectives: {years: {1942: {turn: 2, choices: {axis: [2010], russia: [1010]}}}}
turn: 2
phases: [axis weather, axis movement, axis weather]
holds: {axis: 1010, russia: 2010}
envelopes: {axis: {1942: 2010}, russia: {1942: 1010}}
units: {A1: axis armor 8-7 at 2008}
orders:
  axis: [move A1 to 2010]
expect:
  holds: {axis: [1010, 2010]}
  winner: nobody yet
---
title: C9.6 An objective must be one of the side's own list (Russian Campaign 24.3)
pack: russian-campaign
options: sudden-death
mechanisms:
  weather: no
  objectives: {years: {1942: {turn: 2, choices: {axis: [2010], russia: [1010]}}}}
turn: 2
phases: [axis weather]
holds: {axis: 1010, russia: 2010}
envelopes: {axis: {1942: 1010}, russia: {1942: 1010}}
expect: {winner: nobody yet}
---
title: C9.6 When one side opens nothing, the other needs only its own
pack: russian-campaign
options: sudden-death
mechanisms:
  weather: no
  objectives: {years: {1942: {turn: 2, choices: {axis: [2010], russia: [1010]}}}}
turn: 2
phases: [axis weather]
holds: {axis: 2010, russia: 1010}
envelopes: {russia: {1942: 1010}}
expect: {winner: russia}
