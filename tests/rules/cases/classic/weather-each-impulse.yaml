title: C9.1 The Axis rolls for each impulse, and that holds for both sides (Russian Campaign 26.8)
pack: russian-campaign
options: impulse-weather
mechanisms:
  weather: {turns: {1: "1-3 clear, 4-6 mud"}}
  movement chart: {rows: [{weather: [mud], points: 1}]}
phases: [axis weather, axis second weather, axis second movement, russia movement, russia second movement]
units:
  A1: axis armor 8-4 at 1010
  R1: russia armor 3-4 at 2010
  R2: russia armor 3-4 at 3010
dice: [6, 1]
orders:
  axis: [move A1 toward 1020]
  russia: [move R1 toward 2020, next sheet, move R2 toward 3020]
expect:
  units: {A1: 1014, R1: 2011, R2: 3014}
