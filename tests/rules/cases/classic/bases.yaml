title: C8.5 A base gives supply to the side that holds it
pack: afrika-korps
mechanisms:
  bases: {hexes: {axis: 1010, allies: 2010}}
  supply lines: {to: [bases], length: 5, turns: 1}
phases: [axis supply, allies supply]
holds: {axis: [1010, 2010]}
units: {A1: axis infantry 2-4 at 1015, B1: allies infantry 1-6 at 2015}
expect:
  units: {A1: 1015, B1: eliminated}
---
title: C8.5 It takes in new units
pack: afrika-korps
mechanisms:
  bases: {hexes: {axis: 1010}}
phases: [axis movement]
holds: {axis: 1010}
units: {A1: axis infantry 2-4 due on turn 1 at bases}
orders:
  axis: [move A1 1010 1011]
expect:
  units: {A1: 1011}
