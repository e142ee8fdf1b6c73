# Sections 10 and 17 of the rules. Everything here is printed there, except the `default` hexes:
# they are our suggestion, used for each unit that its player does not place.
source: printed

scenarios:
  morning:
    title: The Morning Battle
    rule: "17.1"
    first turn: 4
    last turn: 8
    weather: light rain
    setup: {austria: austria at eight, prussia: prussia at eight}
    schedules: {historical: morning}
    reserves: [1st corps, 6th corps]
    victory:
      eliminated: {infantry: 2, cavalry: 2, artillery: 1}
      hexes:
        3011: {side: prussia, points: 1, held by: austria}   # Cistowes
        3014: {side: prussia, points: 10, held by: austria}  # Lipa
        2722: {side: prussia, points: 5, held by: austria}   # Problus
        2409: {side: austria, points: 1, held by: austria}   # the bridge at Sadowa
        2412: {side: austria, points: 1, held by: austria}   # Unter Dohalitz
        2218: {side: austria, points: 1, held by: austria}   # the bridge at Tresowitz
        1324: {side: austria, points: 1, held by: prussia}   # Nechanitz
        1806: {side: austria, points: 15, held by: prussia}  # Klenitz
      unmanned:
        - {side: prussia, points: 2, hexes: 3513 3613 3713 3813 3913 4014 4114 4215}
      near:
        - side: prussia
          points: 2
          units: [elbe army, cavalry corps]
          within: 3
          of: 3317 3418 3518 3519 3620 3621 3721 3722 3823 3923 4024 4124 4125  # the highway
      moved:
        - {side: prussia, points: 5, units: 1st corps}
        - {side: prussia, points: 5, units: 6th corps}
        - {side: austria, points: 5, units: 3rd corps infantry}
      absent:
        - {side: austria, points: 5, units: 1st army, fewer than: 6, in: east of the Bistritz}

  grand:
    title: The Grand Battle
    rule: "17.2"
    first turn: 4
    last turn: 16
    weather: light rain
    setup: {austria: austria at eight, prussia: prussia at eight}
    schedules: {historical: historical, variable: variable}
    reserves: [1st corps, 6th corps]
    variants: [archduke, south-army]
    victory:
      eliminated: {infantry: 2, cavalry: 2, artillery: 1}
      bridges: 4816 4820 4725 4730

  early-start:
    title: Early Start
    rule: "17.3"
    first turn: 1
    last turn: 16
    weather: heavy rain
    setup: {austria: austria at five, prussia: prussia at five}
    schedules: {historical: historical, variable: variable}
    reserves: [1st corps, 6th corps]
    variants: [archduke, south-army]
    victory:
      eliminated: {infantry: 2, cavalry: 2, artillery: 1}
      bridges: 4816 4820 4725 4730

  austrian-offensive:
    title: The Austrian Offensive
    rule: "17.4"
    first turn: 1
    last turn: 16
    weather: heavy rain
    first side: austria
    fieldworks: false
    setup: {prussia: prussia at five}
    schedules: {variable: variable without the 2nd army}
    crossing:
      units: [headquarters, 1st corps, 3rd corps, 6th corps, 8th corps, 10th corps, saxons,
              cavalry corps, reserve artillery]
      bridges: 4816 4820 4725 4730
    relief:
      from turn: 8
      on: 1
      corps: {1-2: guard corps, 3-4: 5th corps, 5-6: 1st corps}
      areas: [A, B]
    victory:
      eliminated: {infantry: 2, cavalry: 2, artillery: 1}
      corps not entered: 5

deployments:
  austria at eight:
    - units: [saxons]
      within: 2
      of: 2523
      default: {CAR: 2722, HAU: 2624, HAK: 2622, SB1: 2622, BXB: 2623, SB2: 2623, ALB: 2623,
                BIE: 2423, PGS: 2724}
    - units: [2nd corps]
      on: 3913 4014 4114 4215
      default: {THO: 3913, 2B1: 3913, WUR: 4014, THUN: 4014, SAF: 4114, 2B2: 4114, HEN: 4215}
    - units: [4th corps]
      on: 3513 3613 3713 3813
      default: {BRA: 3513, 4B1: 3513, FLE: 3613, FEST: 3613, POE: 3713, 4B2: 3713, JOS: 3813}
    - units: [headquarters]
      on: 3014
      default: {BEN: 3014}
    - units: [1st corps]
      within: 1
      of: 3422
      default: {POS: 3321, 1B1: 3321, LEI: 3322, 1B2: 3322, PIR: 3423, RIN: 3422, GOND: 3422}
    - units: [3rd corps]
      within: 3
      of: 2810
      default: {PRO: 2509, KAL: 2711, ERNST: 2711, APPI: 3011, KIR: 2912, 3B1: 2912, BENE: 2813,
                3B2: 2813}
    - units: [6th corps]
      within: 1
      of: 3520
      default: {ROS: 3519, 6B1: 3519, JON: 3420, 6B2: 3420, HER: 3620, WALD: 3520, RAM: 3520}
    - units: [8th corps]
      within: 3
      of: 2819
      default: {SUL: 2818, 8B1: 2818, ROT: 2820, 8B2: 2820, FRAG: 2919, KRE: 2819, WEB: 2819}
    - units: [10th corps]
      within: 3
      of: 2514
      default: {WIM: 2412, KNE: 2215, GRI: 2514, 10B1: 2514, GABL: 2514, MON: 2814, 10B2: 2814}
    - units: [1st light cavalry division]
      within: 1
      of: 3028
      default: {APP: 3027, WAL: 3028, CB1: 3028, FRAT: 3029}
    - units: [2nd light cavalry division]
      within: 1
      of: 4015
      default: {BEL: 4016, WES: 4115}
    - units: [1st reserve cavalry division, 2nd reserve cavalry division]
      within: 1
      of: 3919
      default: {SOLM: 3819, SCHI: 3918, CB2: 3918, BOX: 3920, SOT: 4020}
    - units: [3rd reserve cavalry division]
      within: 1
      of: 3624
      default: {WIND: 3524, MEN: 3624}
    - units: [reserve artillery]
      within: 1
      of: 3317
      default: {RB1: 3316, RB2: 3316, RB3: 3317, RB4: 3317}

  prussia at eight:
    - units: [cavalry corps]
      within: 3
      of: 1315
      default: {MEC: 1614, GRO: 1615, CA1: 1615, RHE: 1514, PFU: 1515, BB: 1516}
    - units: [2nd corps artillery, 3rd corps artillery, 4th corps artillery]
      in: heights west of the Bistritz
      default: {2A1: 2109, 2A2: 2010, 3A1: 1906, 4A1: 2306}
    - units: [3rd division]
      within: 1
      of: 2009
      default: {JAN: 2109, WIN: 2010, BUD: 2009}
    - units: [4th division]
      within: 2
      of: 1610
      default: {SLA: 1809, HAN: 1810, WIE: 1811}
    - units: [GOL]
      on: 2204
      default: {GOL: 2204}
    - units: [3rd corps infantry]
      within: 1
      of: 1806
      default: {SIM: 1906, KAM: 1807, GER: 1806, KOT: 1805, HAR: 1905}
    - units: [7th division]
      within: 1
      of: 3105
      default: {GOR: 3106, SWA: 3206, BOT: 3105}
    - units: [8th division]
      within: 3
      of: 2204
      default: {BOS: 2306, SCI: 2505, VAL: 2406}
    - units: [ADV1]
      on: 1329
      default: {ADV1: 1329}
    - units: [ADV2]
      on: 1324
      default: {ADV2: 1324}
    - units: [ADV3]
      within: 1
      of: 1324 1329
      default: {ADV3: 1425}
    - units: [14th division, 15th division, EA1]
      on: 1023-1032
      default: {SWK: 1023, HIL: 1023, STU: 1024, EA1: 1024, GLA: 1028}

  # The same as at eight, but for the first three groups.
  austria at five:
    - units: [saxons]
      within: 2
      of: 2320 2122
      default: {CAR: 2119, HAU: 2219, HAK: 2320, SB1: 2320, ALB: 2320, BXB: 2122, SB2: 2122,
                BIE: 2022, PGS: 2420}
    # Four brigades cannot fill five hexes, so here and in the 4th Corps a gun stands alone.
    - units: [2nd corps]
      on: 3313 3413 3513 3613 3713
      fills every hex: true
      default: {THO: 3313, WUR: 3413, 2B1: 3413, SAF: 3513, THUN: 3513, 2B2: 3613, HEN: 3713}
    - units: [4th corps]
      on: 3813 3913 4014 4114 4215
      fills every hex: true
      default: {BRA: 3813, 4B1: 3813, 4B2: 3913, FLE: 4014, FEST: 4014, POE: 4114, JOS: 4215}
    - units: [headquarters]
      on: 3014
      default: {BEN: 3014}
    - units: [1st corps]
      within: 1
      of: 3422
      default: {POS: 3321, 1B1: 3321, LEI: 3322, 1B2: 3322, PIR: 3423, RIN: 3422, GOND: 3422}
    - units: [3rd corps]
      within: 3
      of: 2810
      default: {PRO: 2509, KAL: 2711, ERNST: 2711, APPI: 3011, KIR: 2912, 3B1: 2912, BENE: 2813,
                3B2: 2813}
    - units: [6th corps]
      within: 1
      of: 3520
      default: {ROS: 3519, 6B1: 3519, JON: 3420, 6B2: 3420, HER: 3620, WALD: 3520, RAM: 3520}
    - units: [8th corps]
      within: 3
      of: 2819
      default: {SUL: 2818, 8B1: 2818, ROT: 2820, 8B2: 2820, FRAG: 2919, KRE: 2819, WEB: 2819}
    - units: [10th corps]
      within: 3
      of: 2514
      default: {WIM: 2412, KNE: 2215, GRI: 2514, 10B1: 2514, GABL: 2514, MON: 2814, 10B2: 2814}
    - units: [1st light cavalry division]
      within: 1
      of: 3028
      default: {APP: 3027, WAL: 3028, CB1: 3028, FRAT: 3029}
    - units: [2nd light cavalry division]
      within: 1
      of: 4015
      default: {BEL: 4016, WES: 4115}
    - units: [1st reserve cavalry division, 2nd reserve cavalry division]
      within: 1
      of: 3919
      default: {SOLM: 3819, SCHI: 3918, CB2: 3918, BOX: 3920, SOT: 4020}
    - units: [3rd reserve cavalry division]
      within: 1
      of: 3624
      default: {WIND: 3524, MEN: 3624}
    - units: [reserve artillery]
      within: 1
      of: 3317
      default: {RB1: 3316, RB2: 3316, RB3: 3317, RB4: 3317}

  prussia at five:
    - units: [GOL]
      on: 1408 1409
      default: {GOL: 1409}
    - units: [3rd division, 4th division, 2nd corps artillery]
      within: 1
      of: 1806
      default: {JAN: 1906, 2A1: 1906, WIN: 1807, 2A2: 1807, BUD: 1706, SLA: 1806, HAN: 1905,
                WIE: 1705}
    - units: [5th division]
      on: 1201 1202
      default: {SIM: 1202, KAM: 1201}
    - units: [6th division, 3rd corps artillery]
      on: 1801 1802
      default: {GER: 1802, KOT: 1802, HAR: 1801, 3A1: 1801}
    - units: [8th division, 4th corps artillery]
      within: 1
      of: 2204
      default: {BOS: 2304, SCI: 2205, VAL: 2204, 4A1: 2204}

# Units that a scenario sets up on the map are passed over.
schedules:
  morning:
    - group: 1st Army reserve artillery
      units: [reserve artillery]
      turns: {6: D}
    - group: 16th Division
      units: [16th division, EA2]
      turns: {6: G}

  # Rule 10.6.
  historical:
    - group: 7th Division
      units: [7th division]
      turns: {2: C}
    - group: Cavalry Corps
      units: [cavalry corps]
      turns: {3: E}
    - group: 1st Army reserve artillery
      units: [reserve artillery]
      turns: {6: D}
    - group: 14th and 15th Divisions and the Advance Guard
      units: [14th division, 15th division, advance guard, EA1]
      turns: {3: G}
    - group: 16th Division
      units: [16th division, EA2]
      turns: {4: G}
    - group: Kotze's cavalry
      units: [KOTZ]
      turns: {8: G}
    - group: Landwehr Division
      units: [landwehr division, EA3]
      turns: {13: G}
    - group: 6th Corps
      units: [6th corps]
      turns: {8: A}
    - group: 1st Guard Division
      units: [1st guard division, ALR, 2nd army reserve artillery]
      turns: {8: B}
    - group: 2nd Guard Division
      units: [2nd guard division, guard corps artillery]
      turns: {9: B}
    - group: 5th Corps
      units: [5th corps]
      turns: {9: B}
    - group: 1st Corps
      units: [1st corps]
      turns: {10: C}

  # Rule 10.7.
  variable:
    # Turn 2 is printed "2-4 C". Only the 2nd Army's cavalry may fail to come, so read 1-4.
    - group: 7th Division
      units: [7th division]
      turns:
        1: 1-5 C
        2: 1-4 C, 5-6 D
    - group: Cavalry Corps
      units: [cavalry corps]
      turns:
        2: 1-2 E
        3: 1-2 E, 3-4 D
        4: 1-3 E, 4-5 D, 6 F
    - group: 1st Army reserve artillery
      units: [reserve artillery]
      turns:
        5: 1-3 D
        6: 1-5 D
        7: 1-3 D, 4-6 E
    - group: 14th and 15th Divisions and the Advance Guard
      units: [14th division, 15th division, advance guard, EA1]
      turns:
        3: 1-3 G
        4: 1-3 G, 4-5 F
        5: 1-2 G, 3-4 F, 5-6 H
    - group: 16th Division
      units: [16th division, EA2]
      turns:
        4: 1-4 G
        5: 1-2 G, 3-4 F, 5 H
        6: 1 G, 2-4 F, 5-6 H
    - group: Kotze's cavalry
      units: [KOTZ]
      turns:
        7: 1-3 G
        8: 1-5 G
        9: 1-6 G
    - group: Landwehr Division
      units: [landwehr division, EA3]
      turns:
        12: 1-4 G
        13: 1-6 G
    - group: 2nd Army Cavalry Corps
      units: [2nd army cavalry corps]
      turns:
        6: 1 B
        10: 1 B, 2 C
        14: 1 C, 2 D, 3 E
    - group: 6th Corps
      units: [6th corps]
      turns:
        7: 1-3 A
        8: 1-3 A, 4-5 B
        9: 1-3 A, 4-5 B, 6 C
    - group: 1st Guard Division
      units: [1st guard division, ALR, 2nd army reserve artillery]
      turns:
        7: 1-2 B
        8: 1-2 B, 3-4 C
        9: 1-2 B, 3-4 C, 5-6 D
    - group: 2nd Guard Division
      units: [2nd guard division, guard corps artillery]
      turns:
        8: 1-3 B
        9: 1-2 B, 3 C
        10: 1-2 B, 3-4 C, 5-6 D
    - group: 5th Corps
      units: [5th corps]
      turns:
        8: 1-2 B
        9: 1-2 B, 3 C
        10: 1-2 A, 3-4 B, 5-6 C
    - group: 1st Corps
      units: [1st corps]
      turns:
        9: 1-2 C
        10: 1-3 C, 4-5 D
        11: 1-2 B, 3-4 C, 5-6 D

  # Rule 17.4: the first seven groups of the variable schedule.
  variable without the 2nd army:
    - group: 7th Division
      units: [7th division]
      turns:
        1: 1-5 C
        2: 1-4 C, 5-6 D
    - group: Cavalry Corps
      units: [cavalry corps]
      turns:
        2: 1-2 E
        3: 1-2 E, 3-4 D
        4: 1-3 E, 4-5 D, 6 F
    - group: 1st Army reserve artillery
      units: [reserve artillery]
      turns:
        5: 1-3 D
        6: 1-5 D
        7: 1-3 D, 4-6 E
    - group: 14th and 15th Divisions and the Advance Guard
      units: [14th division, 15th division, advance guard, EA1]
      turns:
        3: 1-3 G
        4: 1-3 G, 4-5 F
        5: 1-2 G, 3-4 F, 5-6 H
    - group: 16th Division
      units: [16th division, EA2]
      turns:
        4: 1-4 G
        5: 1-2 G, 3-4 F, 5 H
        6: 1 G, 2-4 F, 5-6 H
    - group: Kotze's cavalry
      units: [KOTZ]
      turns:
        7: 1-3 G
        8: 1-5 G
        9: 1-6 G
    - group: Landwehr Division
      units: [landwehr division, EA3]
      turns:
        12: 1-4 G
        13: 1-6 G

entry areas: [A, B, C, D, E, F, G, H, I]

# Rules 17.5 and 17.6.
variants:
  commander: BEN
  archduke: EALB
  archduke adds: 1
  south army: [south army]
  south area: I
  south by turn: 12
