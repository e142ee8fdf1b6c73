name: russian-campaign
title: "The Russian Campaign: a practice campaign"
rules: classic
note: >-
  A practice scenario for the second-edition rules of The Russian Campaign, as far as their
  designer's notes give them. The map, the forces and the tables are reconstructed, and differ from
  those of the published game.
