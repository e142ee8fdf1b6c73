name: grande-armee
title: "La Grande Armée: a practice campaign"
rules: classic
note: >-
  A practice scenario for the play-by-mail procedure of La Grande Armée. Seven of its cities are
  on their printed hexes. The rest of the map, the forces and the tables are reconstructed, and differ
  from those of the published game.
