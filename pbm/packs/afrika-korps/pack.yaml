name: afrika-korps
title: "Afrika Korps: a practice campaign"
rules: classic
note: >-
  A practice scenario for the competition variant of Afrika Korps. The results table and the
  variant's numbers are as printed. The map and the forces are reconstructed, and differ from those
  of the published game.
