title: C6.8 A novice's 5-5-3 has two drops at least, and more if it rolls them (D-Day 6, 2)
pack: d-day
options: german-paradrops
mechanisms:
  paradrops: {rolled: [P1, P2, P3]}
  least drops: {P1: 2, P2: 2}
phases: [allies ready]
units:
  P1: germany paratroops 5-5-3 off the map
  P2: germany paratroops 5-5-3 off the map
  P3: germany paratroops 4-4-3 off the map
dice: [6, 1, 6]
expect:
  drops: {P1: 2, P2: unlimited, P3: 0}
