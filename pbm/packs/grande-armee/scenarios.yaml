source: reconstructed

scenarios:
  saxony-1813:
    title: "Saxony, 1813: a practice scenario"
    about: >-
      Three Allied armies close on Napoleon from Bohemia, Silesia and Berlin. He holds the Elbe
      between them, and must march hard to beat each before they unite. The Allies need Dresden or
      Leipzig, and cannot spare Berlin or Prague.
    last turn: 8
    dates: [22 August 1813, 30 August 1813, 7 September 1813, 15 September 1813, 23 September 1813,
            1 October 1813, 9 October 1813, 17 October 1813]
    set up:
      france:
        - default: {F14: "2914", FS1: "2914", FC3: "2412"}
        - in: saxony
          default: {OG: "3113", YG: "3113", GCV: "3113", F1: "3014", F2: "2714", FC1: "2714"}
        - in: lusatia
          default: {F3: "3514", F5: "3514", F11: "3513", FC2: "3513", F6: "3214", POL: "3315",
                    FS2: "3414"}
        - in: middle elbe
          default: {F4: "2909", SAX: "2509", FS3: "2809"}
      allies:
        - in: northern bohemia
          default: {A1: "2917", A2: "2917", ACV: "2917", A3: "2717", ALT: "2717", R1: "3017",
                    P2: "3017", RGD: "2918", AS1: "2918"}
        - in: silesia
          default: {P1: "3813", R2: "3814", RCV: "3814", COS: "3712", AS2: "3913"}
        - in: brandenburg
          default: {P3: "2806", PCV: "2806", P4: "2705", SWE: "2705", AS3: "2705"}
    holds:
      allies: >-
        2519, 2632, 2634, 2705, 2722, 2917, 3131, 3206, 3220, 3227, 3724, 3819, 3913, 4125, 4132,
        4306, 4314, 4423
      france: >-
        0114, 0309, 0318, 0429, 0621, 0724, 1028, 1113, 1206, 1217, 1230, 1322, 1721, 1731, 1815,
        1824, 1928, 2008, 2032, 2118, 2227, 2230, 2412, 2509, 2515, 2611, 2830, 2909, 2914, 3214,
        3514, 3910
    spare: [AS4, AS5, FS4, FS5]
    reinforcements:
      - {turn: 2, units: [A4], at: "3220", else at: "4132"}
      - {turn: 4, units: [R3], at: "4314", else at: "4306"}
      - {turn: 4, units: [F9], at: "1815", else at: "0621"}
    victory:
      hexes:
        allies: {"2914": 5, "2412": 5, "2008": 3, "2705": 2, "3220": 2, "4314": 1}
        france: {"2914": 3, "2412": 3, "2008": 1, "2705": 5, "3220": 5, "4314": 3}
      eliminated: 1
      handicap: {allies: 5}

  danube-1809:
    title: "The Danube, 1809: a practice scenario"
    about: >-
      The Austrians cross the Inn while the French corps are still strung out from Ulm to
      Regensburg. They have a few turns to take the Bavarian cities before the Guard comes up and
      the road to Vienna is in danger. As in 1805, a Russian army is marching to their help.
    last turn: 8
    dates: [10 April 1809, 16 April 1809, 22 April 1809, 28 April 1809, 4 May 1809, 10 May 1809,
            16 May 1809, 22 May 1809]
    set up:
      france:
        - in: upper danube
          default: {F3: "2227", FC2: "2227", FS1: "2227", F5: "1928"}
        - in: bavaria
          default: {BAV: "2230", FC3: "2032"}
        - in: swabia
          default: {F2: "1731", F4: "1230", FC1: "1430", FS2: "1731"}
      allies:
        - in: innviertel
          default: {A3: "2632", A4: "2632", ACV: "2632", AS1: "2632", A5: "2532", ALT: "2532",
                    AGR: "2732", AS2: "2732"}
        - in: western bohemia
          default: {A1: "2524", A2: "2623", AS3: "2623"}
    holds:
      allies: >-
        2519, 2632, 2634, 2722, 2830, 2917, 3131, 3220, 3227, 3724, 3819, 4125, 4132, 4306, 4314,
        4423
      france: >-
        0114, 0309, 0318, 0429, 0621, 0724, 1028, 1113, 1206, 1217, 1230, 1322, 1721, 1731, 1815,
        1824, 1928, 2008, 2032, 2118, 2227, 2230, 2412, 2509, 2515, 2611, 2705, 2909, 2914, 3206,
        3214, 3514, 3910, 3913
    spare: [AS4, AS5, FS3, FS4, FS5]
    reinforcements:
      - {turn: 3, units: [F6], at: "1230", else at: "0429"}
      - {turn: 5, units: [OG, GCV], at: "1230", else at: "0429"}
      - {turn: 2, units: [R1, COS], at: "4132", else at: "4423"}
      - {turn: 6, units: [SAX], at: "2914", else at: "2412"}
      - {turn: 4, units: [RGD, RCV], at: "4132", else at: "4423"}
    victory:
      hexes:
        allies: {"2227": 4, "2032": 4, "1230": 5, "4132": 3, "3220": 2}
        france: {"2227": 2, "2032": 2, "1230": 1, "4132": 8, "3220": 4}
      eliminated: 1
      handicap: {allies: 10}
