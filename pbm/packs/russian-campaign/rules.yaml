source: reconstructed
sequence: [arrivals, movement, combat, movement, combat, railways, supply]
stacking: 3
zones: {kind: rigid}
combat: {compulsory: yes, retreats moved by: attacker}
cities: {terrain: [city, major city, oil field], held by: zones}

mechanisms:
  lower odds: yes
  automatic victory: {source: printed, odds: 10-1, spent for: turn}
  # The range and the levels are printed, but not the weather.
  air support:
    {source: reconstructed, units: [axis and hq], range: 8, levels: 3, weather: [clear]}
  firm ground: {source: printed, terrain: [woods]}
  railways: {source: printed, edges: {axis: [west], russia: [east, south]}}
  rail movement: {source: reconstructed, units: {axis: 3, russia: 4}, except: [hq]}
  supply lines: {source: printed, to: [cities, railways], length: 8}
  # The first winter and the second.
  combat supply: {source: printed, units: [axis], turns: {3: 1, 7: 2}, weather: [snow]}
  # All is printed but their number.
  partisans:
    {source: reconstructed, side: russia, most: 2, in: soviet union, hunted by: [ss], distance: 5}
  weather:
    source: reconstructed
    turns:
      2: 1-3 clear, 4-6 mud
      3: snow
      4: 1-2 mud, 3-6 clear
      6: 1-3 clear, 4-6 mud
      7: snow
      8: 1-2 mud, 3-6 clear
      10: 1-3 clear, 4-6 mud
  movement chart:
    source: reconstructed
    rows:
      - {impulse: 1, weather: [mud, snow], movement: 1/2}
      - {impulse: 1}
      - {units: [hq, minor ally], movement: 0}
      - {units: [russia and infantry], weather: [clear, mud], movement: 0}
      - {weather: [mud, snow], points: 1}
      - {units: [armor, motorized], movement: 2/3}
      - {points: 2}
  sea movement:
    source: reconstructed
    invasions: 2
    seas:
      Baltic: {coast: baltic coast, ports: baltic ports, safe on: 2}
      Black Sea: {coast: black sea coast, ports: black sea ports, safe on: 3}
  replacements:
    source: reconstructed
    pools:
      # The Axis is made good once a year.
      Panzers:
        {side: axis, impulse: 1, units: [german and armor], except: [ss], instead: [line infantry],
         rate: {5: 1, 6: 0, 9: 1, 10: 0}, for each: oil field, at: west edge}
      Panzer grenadiers:
        {side: axis, impulse: 1, units: [german and motorized], except: [ss], instead: [line infantry],
         rate: {5: 1, 6: 0, 9: 1, 10: 0}, at: west edge}
      German infantry:
        {side: axis, impulse: 1, units: [german and infantry], except: [ss],
         rate: {5: 2, 6: 0, 9: 2, 10: 0}, at: west edge}
      SS: {side: axis, impulse: 1, units: [ss], rate: {5: 9, 6: 0, 9: 9, 10: 0}, at: west edge}
      Headquarters:
        {side: axis, units: [axis and hq], rate: {5: 9, 6: 0, 9: 9, 10: 0}, impulse: 2,
         at: west edge}
      Rumanians: {side: axis, impulse: 1, units: [rumanian], rate: {5: 1, 6: 0, 9: 1, 10: 0}, at: west edge}
      Hungarians: {side: axis, impulse: 1, units: [hungarian], rate: {5: 1, 6: 0, 9: 1, 10: 0}, at: west edge}
      Russian armies:
        {side: russia, impulse: 1, units: [russia and infantry], except: [guards], counts: factors,
         rate: {1: 3, 5: 4}, for each: factories, at: "east edge, factories"}
      Russian armor: {side: russia, impulse: 1, units: [russia and armor], rate: {2: 1}, at: "east edge, factories"}
      Guards:
        {side: russia, impulse: 1, units: [guards], except: [armor], rate: {4: 1}, at: "east edge, factories"}
      Archangel:
        {side: russia, impulse: 1, units: [russia and infantry], counts: factors, rate: {3: 3},
         lost with: "2101", at: "2101"}
  allies:
    source: printed
    nations:
      Finland: {units: [finnish], capital: "0902"}
      Rumania: {units: [rumanian], capital: "0721"}
      Hungary: {units: [hungarian], country: hungary, invaders: 5}

options:
  sudden-death:
    about: Each side seals an objective for each year. Whoever holds both sides' wins at once.
    usual: yes
    mechanisms:
      objectives:
        source: reconstructed
        weather: [clear]
        years:
          "1942": {turn: 5, choices: {axis: ["1303", "1708", "2214"], russia: ["1214", "1309", "1416"]}}
          "1943": {turn: 9, choices: {axis: ["2106", "2311", "2321"], russia: ["1010", "0807", "1118"]}}
  impulse-weather:
    about: The weather is rolled for each impulse, and not for each turn.
    mechanisms:
      weather each impulse: yes
