title: C9.1 One roll holds for both impulses of both sides
pack: russian-campaign
mechanisms:
  weather: {turns: {1: "1-3 clear, 4-6 mud"}}
  movement chart: {rows: [{weather: [mud], points: 1}]}
phases: [axis weather, axis movement, russia second movement]
units: {A1: axis armor 8-7 at 1010, R1: russia armor 3-5 at 2010}
dice: [4]
orders:
  axis: [move A1 toward 1020]
  russia: [move R1 toward 2020]
expect:
  weather: mud
  units: {A1: 1011, R1: 2011}
---
title: C9.1 A turn with one weather needs no die, and one that is not listed is clear
pack: russian-campaign
mechanisms:
  weather: {turns: {1: snow}}
phases: [axis weather, axis weather]
expect: {weather: clear}
