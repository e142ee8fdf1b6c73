name: d-day
title: "D-Day: a practice campaign"
rules: classic
note: >-
  A practice scenario for three optional rules of D-Day. The results table and the options' numbers
  are as printed. The map and the forces are reconstructed, and differ from those of the published
  game.
