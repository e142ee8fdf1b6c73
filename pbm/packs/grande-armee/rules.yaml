# The article gives the four steps and names these mechanisms. It prints none of their numbers.
source: reconstructed
pace: postal
sequence: [arrivals, movement, combat, new supply, recovery]
stacking: 3
zones: {kind: rigid, not in: [city]}
combat: {compulsory: no, retreats moved by: owner, advance into: [any]}
cities: {terrain: [city]}

mechanisms:
  third step: yes
  automatic victory: {source: reconstructed, odds: 6-1}
  disruption: {source: reconstructed, movement: 1/2, defence: 1/2}
  retreat before combat: {source: reconstructed, hexes: 2, slower: disrupted}
  supply units: {source: reconstructed, range: 2, attack without: 1/2, defence without: 1/2}
  new supply: {source: reconstructed, each turn: 1, at: {allies: city, france: city}}
  forced march:
    source: reconstructed
    # For 1, 2 and 3 extra movement points.
    rows:
      0: S   S   S
      1: S   S   S
      2: S   S   OP1
      3: S   S   OP1
      4: S   OP1 OP2
      5: S   OP1 OP2
      6: OP1 OP2 OP3
      7: OP1 OP2 F
      8: OP2 F   F
      9: F   F   F
    straggling: {0: "-", 1: "-", 2: "-", 3: "-", 4: "-", 5: "-", 6: D, 7: D, 8: D, 9: D, 10: E}
