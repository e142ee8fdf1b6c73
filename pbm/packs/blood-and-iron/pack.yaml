name: blood-and-iron
title: "Blood & Iron: Königgrätz, 3 July 1866"
rules: blood-and-iron
note: >-
  The map, the counters' values and the tables are a reconstruction made to fit the printed rules,
  and differ from those of the published game.
