source: reconstructed

scenarios:
  invasion:
    title: "The Invasion, 1944: a practice scenario"
    about: >-
      The Germans spread out to watch five stretches of coast, and then the Allies choose where to
      land. The reserves must reach the beachhead by rail before it grows too strong. The Allies
      have ten weeks to win ports and reach Paris.
    last turn: 10
    dates: [6 June 1944, 13 June 1944, 20 June 1944, 27 June 1944, 4 July 1944, 11 July 1944,
            18 July 1944, 25 July 1944, 1 August 1944, 8 August 1944]
    set up:
      germany:
        - default: {S709: "0708", S343: "0213", S265: "0415", S711: "1109", S47: "1405",
                    S719: "1904"}
        - in: normandy and brittany
          default: {G352: "0812", PZ21: "1012", FJ3: "0714", FJ2: "0414", G275: "0715", HQ7: "1114"}
        - in: channel coast
          default: {G84: "1309", G85: "1506", PZ2: "1508", HQ15: "1606"}
        - in: interior
          default: {LEHR: "1414", SS12: "1511", FJ5: "1810"}
      allies: []
    holds:
      germany: city, fortress
    # The Germans can rebuild these from their first replacements.
    spare: [G353]
    reinforcements:
      - {turn: 1, units: [US82, US101, BR6, US1, US4, US29, BR3, BR50, CA3], at: beaches}
      - {turn: 2, units: [USA2, BRA7, US9], at: beaches}
      - {turn: 3, units: [US90, BR15, BRA11], at: beaches}
      - {turn: 4, units: [USA3, US30], at: beaches}
      - {turn: 5, units: [US79, BRGD], at: beaches}
      - {turn: 6, units: [USA4, FRA2], at: beaches}
      - {turn: 7, units: [USA7, POA1], at: beaches}
      - {turn: 2, units: [PZ116], at: red stars}
      - {turn: 3, units: [PZ9], at: red stars}
      - {turn: 4, units: [PG3], at: red stars}
      - {turn: 5, units: [PG15], at: red stars}
    victory:
      hexes:
        allies: {"1511": 5, "1904": 4, "0708": 2, "0213": 2, "1109": 2, "1405": 2, "1011": 1,
                 "0714": 1, "1309": 1, "1806": 2}
        germany: {"1511": 5, "1904": 2, "0708": 2, "0213": 1, "1109": 1, "1405": 1, "1011": 2,
                  "0714": 1, "1309": 1, "1806": 1}
      eliminated: 1
      handicap: {germany: 12}

  westwall:
    title: "The Westwall, 1944: a practice scenario"
    about: >-
      The pursuit across France has reached the German border, where a beaten army is digging in.
      The Allies must break through to the Rhine quickly, because German replacements rise to five
      factors a turn on turn 15.
    first turn: 12
    last turn: 19
    dates: [22 August 1944, 29 August 1944, 5 September 1944, 12 September 1944,
            19 September 1944, 26 September 1944, 3 October 1944, 10 October 1944]
    set up:
      germany:
        - default: {S719: "1901", S47: "1405"}
        - in: westwall
          default: {FJ3: "2206", G353: "2204", G85: "2103", FJ5: "2202", G84: "2308", G275: "2208",
                    PG3: "2111", PZ21: "2213", S711: "2310", PZ116: "2305", PZ2: "2309",
                    HQ7: "2407", HQ15: "2403"}
      allies:
        - in: allied front
          default: {BRGD: "1904", BRA11: "1904", BR50: "1904", BR3: "1805", CA3: "1704",
                    USA3: "1906", US1: "1906", US9: "1906", USA2: "1907", US30: "1907", US4: "1909",
                    USA4: "1911", US90: "1911", USA7: "1912", FRA2: "1914", US79: "1914"}
        - default: {US82: "1810", US101: "1810", BR6: "1606"}
    holds:
      germany: 1405, 1901, 2006, 2111, 2204, 2206, 2305, 2308, 2310, 2403, 2412, 2608
      allies: >-
        0213, 0415, 0708, 0714, 0716, 0819, 1011, 1109, 1114, 1216, 1309, 1414, 1508, 1511, 1606,
        1806, 1810, 1904, 1920, 2016
    spare: [G352, FJ2]
    reinforcements:
      - {turn: 12, units: [LEHR, SS12], at: red stars}
      - {turn: 13, units: [PG15], at: red stars}
      - {turn: 14, units: [PZ9], at: red stars}
      - {turn: 14, units: [BRA7, BR15], at: "1806", else at: beaches}
      - {turn: 16, units: [US29, POA1], at: "1511", else at: beaches}
    victory:
      hexes:
        allies: {"2403": 6, "2608": 5, "2305": 4, "2206": 2, "2111": 2, "2310": 2, "2412": 2,
                 "1901": 2}
        germany: {"1904": 6, "2403": 3, "2608": 2, "2305": 3, "2206": 2, "2111": 2, "2310": 2,
                  "2412": 1, "1901": 1}
      eliminated: 1
      handicap: {germany: 10}
