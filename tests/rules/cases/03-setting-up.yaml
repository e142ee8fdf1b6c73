title: Units that are not placed take the default set-up (3.2)
rules: blood-and-iron
scenario: morning
phases: [austria set-up, prussia set-up]
orders:
  austria: [place PRO at 2810]
expect:
  units: {PRO: 2810, KAL: 2711, JAN: 2109, SOL: off the map}
---
title: A unit sets up within its scenario's limits (3.2, 17.1)
rules: blood-and-iron
scenario: morning
phases: [austria set-up]
orders:
  austria: [place PRO at 2806]
expect:
  refused: [17.1]
---
title: Stacking holds during the set-up (8.1)
rules: blood-and-iron
scenario: morning
phases: [austria set-up]
orders:
  austria: [place PRO KAL KIR at 2810]
expect:
  refused: [8.1]
---
title: The beginners' game has no guns and no leaders (2.4)
rules: blood-and-iron
scenario: morning
phases: [austria set-up]
orders:
  austria: [place 3B1 at 2810]
expect:
  refused: [13.1]
