name: open-table
title: An open table
rules: open-table
note: >-
  At an open table the referee keeps the order of play, the dice and the secrets. The rules of the
  game are for its players to keep.
