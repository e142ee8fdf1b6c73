title: Each eliminated brigade scores two and each gun one (4.1, 17.2)
rules: blood-and-iron
scenario: grand
turn: 16
options: [artillery]
phases: [end of turn]
units:
  PRO: eliminated
  3B1: eliminated
  GOL: eliminated
expect:
  score: {prussia: 3, austria: 2}
  winner: prussia
---
title: A player who concedes has lost (4.2)
rules: blood-and-iron
phases: [prussia movement]
units:
  P1: prussia infantry 9-5/5-5 at 1005
orders:
  prussia: [concede]
expect:
  winner: austria
---
title: Equal points are a draw (17.2)
rules: blood-and-iron
scenario: grand
turn: 16
phases: [end of turn]
units:
  PRO: eliminated
  GOL: eliminated
expect:
  winner: draw
