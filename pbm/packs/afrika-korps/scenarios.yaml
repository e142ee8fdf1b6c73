source: reconstructed

scenarios:
  desert-1941:
    title: "The Desert War, 1941-42: a practice scenario"
    about: >-
      Rommel strikes from El Agheila at a thin screen in Cyrenaica. Tobruk stands across his
      road to Egypt, and the Allies grow stronger while he besieges it. A side that holds both
      fortresses and both main bases wins at once.
    last turn: 10
    dates: [April-May 1941, June-July 1941, August-September 1941, October-November 1941,
            December 1941-January 1942, February-March 1942, April-May 1942, June-July 1942,
            August-September 1942, October-November 1942]
    set up:
      allies:
        - default: {AU20: "1605", A71: "1605", BS1: "1605", B7023: "0505"}
        - in: cyrenaica
          default: {SG2: "0610", B23: "0808", AU26: "1203"}
        - in: egypt
          default: {GDS22: "2107", IN4: "2508", A72: "3108", BS2: "3108"}
      axis:
        - in: tripolitania
          default: {PZ5: "0412", PG104: "0412", RC3: "0412", ARI: "0312", BRE: "0312", TRE: "0312",
                    PAV: "0213", XS1: "0313", XS2: "0112"}
    holds:
      axis: 0112, 0312
      allies: >-
        0505, 0610, 0803, 0808, 1106, 1203, 1405, 1508, 1605, 1912, 2006, 2307, 2508, 2810, 3108,
        3115
    spare: [XS3, XS4, BS3, BS4]
    reinforcements:
      # The Axis.
      - {turn: 2, units: [PZ8, PG115], at: "bases, ports"}
      - {turn: 3, units: [BOL, TRI], at: "bases, ports"}
      - {turn: 4, units: [LT90], at: "bases, ports"}
      - {turn: 6, units: [LIT], at: "bases, ports"}
      - {turn: 8, units: [LT164, RAM, FOL], at: "bases, ports"}
      # The Allies.
      - {turn: 2, units: [AR4, SA3, SA7], at: "bases, ports"}
      - {turn: 4, units: [NZ2, SA4, SA6, TK32], at: "bases, ports"}
      - {turn: 6, units: [AR22, TK1], at: "bases, ports"}
      - {turn: 7, units: [GD201], at: "bases, ports"}
      - {turn: 8, units: [HD51], at: "bases, ports"}
    victory:
      hexes:
        axis: {"1605": 5, "0505": 2, "2508": 2, "2810": 2, "3108": 6}
        allies: {"1605": 5, "0505": 4, "2006": 2, "0312": 2, "0112": 6}
      eliminated: 1
      handicap: {axis: 3}
      outright:
        - {side: axis, holds: "fortress, 0112, 3108"}
        - {side: allies, holds: "fortress, 0112, 3108"}
