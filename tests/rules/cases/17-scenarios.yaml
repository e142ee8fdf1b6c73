title: The Morning Battle, if nobody stirs (17.1)
rules: blood-and-iron
scenario: morning
phases: [austria set-up, prussia set-up, end of turn, end of turn, end of turn, end of turn, end of turn]
expect:
  score: {prussia: 0, austria: 28}
  winner: austria
---
title: A victory hex stays with the last side to stop in it (17.1)
rules: blood-and-iron
scenario: morning
phases: [prussia movement, prussia movement]
units:
  JAN: 3013
  BRA: 3513
  FLE: 3613
  POE: 3713
  JOS: 3813
  THO: 3913
  WUR: 4014
  SAF: 4114
  HEN: 4215
orders:
  prussia: [move JAN 3014, move JAN 3015]
expect:
  score: {prussia: 10}
---
title: Marching through a victory hex does not take it (17.1)
rules: blood-and-iron
scenario: morning
phases: [prussia movement]
units:
  JAN: 3013
  BRA: 3513
  FLE: 3613
  POE: 3713
  JOS: 3813
  THO: 3913
  WUR: 4014
  SAF: 4114
  HEN: 4215
orders:
  prussia: [move JAN 3014 3015]
expect:
  score: {prussia: 0}
---
title: Each fieldwork hex without infantry, and each raider near the highway, scores two (17.1)
rules: blood-and-iron
scenario: morning
phases: [end of turn]
units:
  APP: 3513
  FLE: 3613
  POE: 3713
  JOS: 3813
  THO: 3913
  WUR: 4014
  SAF: 4114
  HEN: 4215
  GRO: 3620
  JAN: 3621
expect:
  score: {prussia: 4}
---
title: Moving the 1st Corps or the Prussian 3rd costs five points (17.1)
rules: blood-and-iron
scenario: morning
phases: [prussia movement, austria movement]
units:
  BRA: 3513
  FLE: 3613
  POE: 3713
  JOS: 3813
  THO: 3913
  WUR: 4014
  SAF: 4114
  HEN: 4215
  RIN: 3422
  GER: 1806
orders:
  prussia: [move GER 1705]
  austria: [move RIN 3522]
expect:
  score: {prussia: 5, austria: 8}
---
title: A retreat is not a move that costs points (17.1)
rules: blood-and-iron
scenario: morning
phases: [prussia combat]
units:
  BRA: 3513
  FLE: 3613
  POE: 3713
  JOS: 3813
  THO: 3913
  WUR: 4014
  SAF: 4114
  HEN: 4215
  RIN: 3422
  JAN: 3421
result: -/4
dice: [3, 4]
orders:
  prussia: [attack 3422 with JAN]
  austria: [retreat RIN]
expect:
  score: {prussia: 0}
---
title: Prussia wins at once by passing through all four bridges (17.2)
rules: blood-and-iron
scenario: grand
turn: 5
phases: [prussia movement, end of turn]
units:
  GRO: 4716
  MEC: 4720
  PFU: 4724
  RHE: 4729
orders:
  prussia: [move GRO 4816 4715, move MEC 4820, move PFU 4725, move RHE 4730]
expect:
  winner: prussia
---
title: The Austrian can take a bridge back before the turn ends (17.2)
rules: blood-and-iron
scenario: grand
turn: 5
phases: [prussia movement, austria movement, end of turn]
units:
  GRO: 4716
  MEC: 4720
  PFU: 4724
  RHE: 4729
  APP: 4316
orders:
  prussia: [move GRO 4816 4715 4714 4713, move MEC 4820, move PFU 4725, move RHE 4730]
  austria: [move APP to 4816]
expect:
  winner: nobody yet
---
title: Early Start begins in heavy rain, with half the Prussians to come (17.3)
rules: blood-and-iron
scenario: early-start
options: [weather]
phases: [austria set-up, prussia set-up]
expect:
  units: {SIM: 1202, GOR: off the map, ADV1: off the map}
  weather: heavy rain
---
title: In Early Start the 2nd Corps fills each of its hexes (17.3)
rules: blood-and-iron
scenario: early-start
options: [artillery]
phases: [austria set-up]
orders:
  austria: [place THO at 3613]
expect:
  refused: [17.3]
---
title: The Austrian Offensive has no first Prussian turn (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [weather]
expect:
  next: austria bombardment
---
title: Each unit over a bridge pays one point more than the last (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [austria movement]
orders:
  austria: [move LEI 4816 4716 4616 4516, move PIR 4816 4716 4616 4516]
expect:
  refused: [9.1]
---
title: A bridge takes one corps in a turn (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [austria movement]
orders:
  austria: [move LEI 4816 4716, move HER 4816]
expect:
  refused: [17.4]
---
title: A bridge takes two cavalry divisions (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [austria movement]
orders:
  austria: [move BEL 4816 4716, move WIND 4816 4715, move BOX 4816]
expect:
  refused: [17.4]
---
title: A corps is bound to the bridge that it began to cross (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [austria movement]
orders:
  austria: [move LEI 4816 4716, move PIR 4820]
expect:
  refused: [17.4]
---
title: Units that find no room on the bridge wait to follow (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [austria movement]
orders:
  austria: [move LEI 4816, move PIR 4816]
expect:
  units: {POS: waiting at 4816, RIN: waiting at 4816}
---
title: The rest of a corps follows without an order (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [austria movement]
orders:
  austria: [move LEI 4816 4716 4616]
expect:
  units: {PIR: 4616}
---
title: Cavalry enters in command though the rest of it is insubordinate (17.4)
rules: blood-and-iron
scenario: austrian-offensive
options: [command]
phases: [austria movement]
units:
  BEN: 3014
  APP: 3028
dice: [6, 6]
orders:
  austria: [move BEL 4816 4716]
expect:
  units: {BEL: 4716}
---
title: Cavalry does not roll until Benedek is on the map (16.6, 17.4)
rules: blood-and-iron
scenario: austrian-offensive
options: [command]
phases: [austria movement]
units:
  APP: 3028
orders:
  austria: [move APP 3029]
expect:
  units: {APP: 3029}
---
title: A 1 and then a 3 bring the 5th Corps (17.4)
rules: blood-and-iron
scenario: austrian-offensive
turn: 14
phases: [prussia movement]
dice: [1, 3]
expect:
  units: {OLL: waiting at A or B, ALV: off the map}
---
title: Fieldworks do not count in the Austrian Offensive (17.4)
rules: blood-and-iron
scenario: austrian-offensive
phases: [prussia combat]
units:
  BRA: 3513
  JAN: 3512
result: -/1
dice: [3, 4]
orders:
  prussia: [attack 3513 with JAN]
  austria: [disrupt BRA]
expect:
  units: {BRA: 3513 disrupted}
---
title: Each infantry corps that never enters scores five (17.4)
rules: blood-and-iron
scenario: austrian-offensive
turn: 16
phases: [end of turn]
expect:
  score: {austria: 30}
  winner: austria
---
title: The Archduke takes Benedek's post (17.5)
rules: blood-and-iron
scenario: grand
options: [command, archduke]
phases: [austria set-up]
expect:
  units: {EALB: 3014, BEN: off the map}
---
title: The Archduke adds one to every corps commander's rating (17.5)
rules: blood-and-iron
scenario: grand
options: [command, archduke]
phases: [austria movement]
units:
  EALB: 3014
  FEST: 4532
  BRA: 4532
dice: [3, 3]
orders:
  austria: [move BRA 4531 4530 4529]
expect:
  units: {BRA: 4529}
---
title: A fallen Archduke has no replacement, and his cavalry no command (17.5)
rules: blood-and-iron
scenario: grand
options: [command, archduke]
phases: [prussia movement, austria movement]
units:
  EALB: 3014
  JAN: 3013
  APP: 4532
dice: [1, 1]
orders:
  prussia: [move JAN 3014]
  austria: [move APP 4531 4530 4529 4528 4527]
expect:
  units: {EALB: eliminated}
  refused: [16.1]
---
title: Benedek comes with the South Army if the Archduke has fallen (17.5, 17.6)
rules: blood-and-iron
scenario: grand
turn: 5
options: [command, archduke, south-army]
phases: [prussia movement, austria movement]
units:
  EALB: 3014
  JAN: 3013
  APP: 4532
dice: [1, 1, 1, 2]
orders:
  prussia: [move JAN 3014]
expect:
  units: {EALB: eliminated, BEN: waiting at I}
---
title: Benedek takes over at once if the South Army has come already (17.6)
rules: blood-and-iron
scenario: grand
turn: 5
options: [command, archduke, south-army]
phases: [austria movement, prussia movement]
units:
  EALB: 3014
  JAN: 3013
  APP: 4532
dice: [1, 2, 1, 1, 1, 1]
orders:
  prussia: [move JAN 3014]
expect:
  units: {EALB: eliminated, BEN: 4532}
---
title: The South Army comes on two dice no higher than the turn (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [south-army]
phases: [austria movement]
dice: [2, 4]
expect:
  units: {BAU: waiting at I}
---
title: The South Army does not come on more (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [south-army]
phases: [austria movement]
dice: [3, 4]
expect:
  units: {BAU: off the map}
---
title: On doubles it may come by rail, which is a unit's whole move (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [south-army]
phases: [austria movement]
dice: [2, 2]
orders:
  austria: [move BAU by rail to 4520, move BAU 4420]
expect:
  refused: [9.1]
---
title: On doubles a unit leaves the train anywhere on the line (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [south-army]
phases: [austria movement]
dice: [2, 2]
orders:
  austria: [move BAU by rail to 4520]
expect:
  units: {BAU: 4520, MOR: waiting at I}
---
title: Without doubles there are no trains (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [south-army]
phases: [austria movement]
dice: [2, 4]
orders:
  austria: [move BAU by rail to 4520]
expect:
  refused: [17.6]
---
title: Trains do not pass a Prussian next to the line (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [south-army]
phases: [austria movement]
units:
  GRO: 4430
dice: [2, 2]
orders:
  austria: [move BAU by rail to 4520]
expect:
  refused: [17.6]
---
title: Trains stop more than three hexes from the enemy (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [south-army]
phases: [austria movement]
units:
  GRO: 4220
dice: [2, 2]
orders:
  austria: [move BAU by rail to 4520]
expect:
  refused: [17.6]
---
title: The South Army comes on turn 12 if not before (17.6)
rules: blood-and-iron
scenario: grand
turn: 12
options: [south-army]
phases: [austria movement]
dice: [6, 5]
expect:
  units: {BAU: waiting at I}
---
title: The South Army's cavalry makes a command roll of its own (16.6, 17.6)
rules: blood-and-iron
scenario: grand
options: [command]
phases: [austria movement]
units:
  BEN: 3014
  APP: 3028
  BUJ: 4532
dice: [1, 1, 6, 6]
orders:
  austria: [move BUJ 4531]
expect:
  refused: [16.5]
---
title: A formation's line leaves out Benedek once he has been relieved (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [command, south-army]
phases: [austria movement]
units:
  BEN: 3014
dice: [2, 4]
orders:
  austria: [move headquarters toward 2313, move EALB 4532]
expect:
  units: {EALB: 4532, BEN: off the map}
---
title: The Archduke relieves Benedek when he enters the map (17.6)
rules: blood-and-iron
scenario: grand
turn: 6
options: [command, south-army]
phases: [austria movement]
units:
  BEN: 3014
dice: [2, 4]
orders:
  austria: [move EALB 4532]
expect:
  units: {EALB: 4532, BEN: off the map}
