source: reconstructed

scenarios:
  barbarossa:
    title: "Barbarossa to Kursk, 1941-43: a practice scenario"
    about: >-
      The Axis has two good seasons to break the Red Army before the first winter, and one more
      summer before the Guards come in strength. The Russians trade ground for time and must keep
      their factories. Both depend on the railways for supply.
    last turn: 10
    dates: [Summer 1941, Autumn 1941, Winter 1941-42, Spring 1942, Summer 1942, Autumn 1942,
            Winter 1942-43, Spring 1943, Summer 1943, Autumn 1943]
    set up:
      russia:
        - default: {GKO: "1708", STAV: "1708", R23: "1303", R51: "1421"}
        - in: frontier districts
          default: {R8: "0807", R11: "0809", R3: "0811", T6: "0910", R4: "0812", R5: "0814",
                    T8: "0914", R6: "0816", R9: "1018", R13: "1010"}
        - in: second line
          default: {R16: "1309", R19: "1214"}
      axis:
        - default: {OKW: "0111"}
        - in: poland
          default: {PZ41: "0609", G1: "0609", G2: "0608", HQN: "0509", PZ39: "0610", G5: "0610",
                    PZ24: "0612", G9: "0612", G12: "0611", HQC: "0512", PZ48: "0614", PG14: "0614",
                    SS1: "0614", G8: "0615", G17: "0615", HQS: "0514"}
        - in: rumania
          default: {G30: "0819", RO3: "0819", ROM: "0818"}
        - in: hungary
          default: {HU2: "0617"}
        - in: finland
          default: {FI1: "1202", FI2: "0902"}
    holds:
      axis: 0111, 0317, 0509, 0512, 0620, 0721, 0902, 0920
      russia: >-
        0712, 0715, 0807, 0904, 1010, 1106, 1118, 1214, 1303, 1309, 1411, 1416, 1421, 1612, 1614,
        1620, 1708, 1716, 1804, 1821, 1911, 1917, 2020, 2101, 2106, 2214, 2311, 2321, 2508, 2517
    railways: >-
      0111, 0114, 0116, 0211, 0212, 0214, 0216, 0310, 0311, 0314, 0316, 0317, 0410, 0412, 0414,
      0418, 0509, 0512, 0514, 0518, 0519, 0608, 0609, 0612, 0613, 0614, 0615, 0620, 0621, 0719,
      0721, 0819, 0821, 0902, 0920, 1002, 1102, 1202, 1302
    spare: [GD3]
    reinforcements:
      - {turn: 1, units: [R20], at: "1708", else at: east edge, may wait: no}
      - {turn: 1, units: [R21], at: "1614", else at: east edge, may wait: no}
      - {turn: 1, units: [R22], at: "1303", else at: east edge, may wait: no}
      - {turn: 1, units: [R24, R28], at: "1708", else at: east edge, may wait: no}
      - {turn: 2, units: [R29, R30], at: "1708", else at: east edge, may wait: no}
      - {turn: 2, units: [R54], at: "1303", else at: east edge, may wait: no}
      - {turn: 3, units: [R37, R56], at: "1917", else at: east edge, may wait: no}
      - {turn: 3, units: [GD1], at: "1708", else at: east edge, may wait: no}
      - {turn: 5, units: [R62], at: "2214", else at: east edge, may wait: no}
      - {turn: 6, units: [T1], at: "2106", else at: east edge, may wait: no}
      - {turn: 7, units: [GD2, GT5], at: "2311", else at: east edge, may wait: no}
      - {turn: 7, units: [SS2], at: west edge, may wait: no}
    victory:
      hexes:
        axis: {"1708": 6, "1303": 4, "2214": 4, "1214": 2, "1614": 2, "1421": 2, "2020": 2,
               "1309": 1, "1917": 1, "1010": 1}
        russia: {"1708": 3, "1303": 2, "2214": 2, "1214": 3, "1614": 2, "1421": 1, "2020": 1,
                 "1309": 2, "1917": 1, "1010": 3, "0512": 5, "0620": 5}
      eliminated: 1
      # The Russians lose about twice as many units, even in a game that goes well for them.
      handicap: {russia: 20}
      outright:
        - {side: axis, holds: "1708, 1303, 2214"}
        - {side: russia, holds: "0111, 0512"}
