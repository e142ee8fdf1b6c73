title: Reinforcements enter with their full allowance (10.1)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement]
orders:
  prussia: [move SOL 1028 1128 1229 1329 1429]
expect:
  units: {SOL: 1429, WEG: waiting at G}
---
title: Reinforcements may fight on the turn they enter (10.1, 10.2)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement, prussia combat]
units:
  PRO: 1126
result: -/-
dice: [3, 4]
orders:
  prussia: [move SOL 1026, attack 1126 with SOL]
expect:
  odds: ["1:1"]
---
title: Reinforcements do not come early (10.1)
rules: blood-and-iron
scenario: morning
turn: 5
phases: [prussia movement]
orders:
  prussia: [move SOL 1028]
expect:
  refused: [10.1]
---
title: Reinforcements enter in command (10.1, 16.2)
rules: blood-and-iron
scenario: morning
turn: 6
options: [command]
phases: [prussia movement]
orders:
  prussia: [move SOL 1028 1128 1229 1329 1429]
expect:
  units: {SOL: 1429}
---
title: Reinforcements enter only by their own area (10.2)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement]
orders:
  prussia: [move SOL 1020]
expect:
  refused: [10.2]
---
title: An entry hex in a zone of control ends the move (10.2)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement]
units:
  PRO: 1126
orders:
  prussia: [move SOL 1026 1025]
expect:
  refused: [7.3]
---
title: The second unit on an entry road pays one step more (10.2)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement]
orders:
  prussia: [move SOL 1028 1128, move WEG 1028 1128 1229 1329 1429]
expect:
  refused: [9.1]
---
title: Rerouted units enter on the next turn on a 3 (10.3)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement, end of turn, prussia movement]
dice: [3]
orders:
  prussia: [reroute SOL to F, move SOL 1020]
expect:
  units: {SOL: 1020}
---
title: Rerouted units do not enter on a 4 (10.3)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement, end of turn, prussia movement]
dice: [4]
orders:
  prussia: [reroute SOL WEG to F]
expect:
  units: {SOL: rerouted to F, WEG: rerouted to F}
---
title: After a failed roll they come a turn later, with no roll (10.3)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement, end of turn, prussia movement, end of turn, prussia movement]
dice: [4]
orders:
  prussia: [reroute SOL to F]
expect:
  units: {SOL: waiting at F}
---
title: Rerouting goes only to a neighbouring area (10.3)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement]
orders:
  prussia: [reroute SOL to E]
expect:
  refused: [10.3]
---
title: Reinforcements may wait (10.4)
rules: blood-and-iron
scenario: morning
turn: 6
phases: [prussia movement, end of turn, prussia movement]
orders:
  prussia: [pass, move SOL 1028]
expect:
  units: {SOL: 1028, WEG: waiting at G}
---
title: A group may be split (10.5)
rules: blood-and-iron
scenario: morning
turn: 6
options: [artillery]
phases: [prussia movement]
orders:
  prussia: [move SOL 1028, reroute WEG to H]
expect:
  units: {SOL: 1028, WEG: rerouted to H, EA2: waiting at G}
---
title: The historical schedule brings each group on its turn (10.6)
rules: blood-and-iron
scenario: grand
turn: 8
phases: [prussia movement]
expect:
  units:
    HOF: waiting at A
    ALV: waiting at B
    KOTZ: waiting at G
    BUR: off the map
    FRA: off the map
---
title: Groups that are set up on the map are skipped (10.6, 17.2)
rules: blood-and-iron
scenario: grand
phases: [prussia set-up, prussia movement]
expect:
  units: {GOR: 3106, SOL: waiting at G}
---
title: The Landwehr's group is its named units, whatever its count (10.6)
rules: blood-and-iron
scenario: grand
turn: 13
options: [artillery]
phases: [prussia movement]
expect:
  units: {LWH: waiting at G, EA3: waiting at G}
---
title: A 3 on turn 5 brings the 16th Division to area F (10.7)
rules: blood-and-iron
scenario: grand
turn: 5
options: [variable]
phases: [prussia movement]
units:
  SWK: 1023
  HIL: 1023
  STU: 1024
  GLA: 1024
  ADV1: 1025
  ADV2: 1025
  ADV3: 1026
dice: [3]
expect:
  units: {SOL: waiting at F}
---
title: The 7th Division comes on turn 2 on a 1, despite the misprint (10.7)
rules: blood-and-iron
scenario: early-start
turn: 2
options: [variable]
phases: [prussia movement]
dice: [1, 6]
expect:
  units: {GOR: waiting at C, GRO: off the map}
---
title: The 2nd Army's cavalry may never come (10.7)
rules: blood-and-iron
scenario: grand
turn: 14
options: [variable]
phases: [prussia movement, end of turn, prussia movement]
dice: [4]
expect:
  units: {FRA: off the map}
