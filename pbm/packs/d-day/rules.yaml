source: reconstructed
sequence: [arrivals, movement, combat, supply]
stacking: 3
zones: {kind: rigid, not in: [fortress]}
combat: {compulsory: yes, retreats moved by: winner, split stacks: yes, advance into: [any]}
cities: {terrain: [city, fortress]}

mechanisms:
  automatic victory: {source: printed, odds: 7-1}
  supply lines:
    source: reconstructed
    to: [cities]
    length: 12
    also: {allies: beaches, germany: red stars}
    turns: 2
  replacements:
    source: printed
    pools:
      German replacements:
        {side: germany, units: [germany], except: [static, hq], counts: factors, rate: {15: 5},
         accumulates: yes, at: red stars}
  paradrops: {source: reconstructed, range: 5, rest: 2, not on: [fortress, mountains, city],
              drops: {US82: 1, US101: 1, BR6: 1}}

options:
  rail:
    about: Six German units a turn may go 15 hexes by rail, from a city or a red star.
    usual: yes
    mechanisms:
      rail movement:
        source: printed
        units: {germany: 6}
        along: any ground
        hexes: 15
        from: city, fortress, red stars
        stacked: 2
        not through: [mountains]
  italian-front:
    about: Germany gains two replacement factors a turn from turn 3, and five from turn 15.
    usual: yes
    mechanisms:
      replacements:
        source: printed
        pools:
          German replacements:
            {side: germany, units: [germany], except: [static, hq], counts: factors,
             rate: {3: 2, 15: 5}, accumulates: yes, at: red stars}
  german-paradrops:
    about: Before the set-up, each German parachute division rolls for the drops that it can make.
    usual: yes
    mechanisms:
      # The capability table and the rest are printed. The range and the terrain are not.
      paradrops: &rolled
        source: reconstructed
        range: 5
        rest: 2
        not on: [fortress, mountains, city]
        drops: {US82: 1, US101: 1, BR6: 1}
        rolled: [FJ2, FJ3, FJ5]
        capability: 1 unlimited, 2 2, 3-4 1, 5-6 0
  novice-german:
    about: The German parachute divisions roll, and the strongest has at least two drops.
    mechanisms:
      paradrops: *rolled
      least drops: {FJ3: 2}
