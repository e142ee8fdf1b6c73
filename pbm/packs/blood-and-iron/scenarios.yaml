# Sections 10 and 17 of the rules. Everything here is printed there, except the `default` hexes:
# they are our suggestion, used for each unit that its player does not place. The lessons, with
# their scenarios and deployments, are ours too.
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

  # In each lesson the staff starts with one point, so that a pupil who does nothing loses. The
  # pupil's hex is worth no more than two brigades, or the staff would hold it to the last man.
  lesson-1:
    title: The Crossroads
    rule: "4.1"
    first turn: 1
    last turn: 3
    weather: clear
    setup: {austria: austria in lesson 1, prussia: prussia in lesson 1}
    schedules: {historical: nobody}
    victory:
      eliminated: {infantry: 2}
      hexes:
        4019: {side: prussia, points: 4, held by: austria}  # the crossroads
        4222: {side: austria, points: 1, held by: austria}  # Plotist

  lesson-2:
    title: The Edge of the Swiepwald
    rule: "4.1"
    first turn: 1
    last turn: 4
    weather: clear
    setup: {austria: austria in lesson 2, prussia: prussia in lesson 2}
    schedules: {historical: nobody}
    victory:
      eliminated: {infantry: 2}
      hexes:
        3208: {side: prussia, points: 4, held by: austria}  # the brow of the wood
        3313: {side: austria, points: 1, held by: austria}  # Chlum

  lesson-3:
    title: The Guns before Stresetitz
    rule: "4.1"
    first turn: 1
    last turn: 4
    weather: clear
    setup: {austria: austria in lesson 3, prussia: prussia in lesson 3}
    schedules: {historical: nobody}
    victory:
      eliminated: {infantry: 2, artillery: 1}
      hexes:
        2819: {side: prussia, points: 4, held by: austria}  # Stresetitz
        3422: {side: austria, points: 1, held by: austria}  # Rosnitz

  lesson-4:
    title: Horsemen in the Rain
    rule: "4.1"
    first turn: 1
    last turn: 4
    weather: light rain
    setup: {austria: austria in lesson 4, prussia: prussia in lesson 4}
    schedules: {historical: nobody}
    victory:
      eliminated: {infantry: 2, cavalry: 2, artillery: 1}
      hexes:
        3722: {side: prussia, points: 4, held by: austria}  # the highway by Briza
        4222: {side: austria, points: 1, held by: austria}  # Plotist

  lesson-5:
    title: The Counterstroke at Rosberitz
    rule: "4.1"
    first turn: 1
    last turn: 4
    weather: light rain
    first side: austria
    setup: {austria: austria in lesson 5, prussia: prussia in lesson 5}
    schedules: {historical: nobody}
    victory:
      eliminated: {infantry: 2, artillery: 1}
      hexes:
        3417: {side: austria, points: 4, held by: prussia}  # Rosberitz
        3313: {side: prussia, points: 1, held by: prussia}  # Chlum

# A course, in its order. Each lesson is played with the options that it and the earlier ones add.
lessons:
  - scenario: lesson-1
    seat: prussia
    task: >-
      Take the crossroads in 4019, outlined in gold, by the end of turn 3. Bring all three
      brigades against its defender before his help comes up, and attack from opposite sides.
    explains:
      Your turn: >-
        You move any of your units, then they attack, and then the enemy does the same (rule 5.2).
        A counter marked 9-5 has a strength of 9 and 5 movement points (2.7, 2.9).
      Moving: >-
        A clear hex costs 1 point to enter (9.4). Two of your units may share a hex, and a third
        may not even pass through it (8.1, 8.2).
      Zones of control: >-
        A unit controls the six hexes round it (7.1). Enter an enemy's zone and you must stop
        (7.3), and then attack (7.5). Start in one and you may move only one hex.
      Attacking: >-
        Add up your strength and set it against the defender's, rounding in his favour: 25 against
        7 is 3:1 (11.5). Two dice then give loss points to one side or both (11.6). At 1:1 you risk
        as much as he does, so look for 3:1.
      Losses: >-
        Each loss point disrupts a steady unit, which turns it to its weaker side, or eliminates one
        that is disrupted already (12.4). A side may retreat a hex instead, but never into an enemy
        zone (12.5). That is why it pays to surround him.
      Taking ground: >-
        If he retreats, you may advance into his hex at once, so ask for that with your attack. If
        he falls where he stands, march in next turn (12.8). The hex is yours once a unit stops
        there, until an enemy does.
      Winning: >-
        The side with more points at the end wins (4.1). The crossroads gives you 4, and each
        eliminated brigade gives its enemy 2. Austria has 1 for Plotist, so standing still loses.

  - scenario: lesson-2
    seat: prussia
    task: >-
      Take the brow of the wood in 3208 by the end of turn 4. The slope in front of it is steep, so
      send BOT round by 3407 and 3408 to 3308, level with the defender, and attack with all three.
    explains:
      Rough going: >-
        Climbing costs 1 more movement point (rule 9.8), and a steep hexside, drawn with a fringe,
        costs infantry another (9.4). A road costs 1 a hex whatever the ground, except for the step
        into an enemy zone (9.6).
      Woods and towns: >-
        A defender in either takes one loss point fewer (12.10). No zone of control reaches into a
        town, so a unit there need not attack (7.2).
      Slopes and rivers: >-
        You take one more loss point if all your attackers are below the defender (12.12), or two
        if they all face steep hexsides too (12.13). Attacking across a river costs one (12.14).
        A single attacker on better ground spares you the penalty.
      Standing or falling back: >-
        Unless you order otherwise, your weakest steady units take the losses. One retreat cancels
        all the points that are left, but everyone in the battle must go (12.5). They are marked R,
        and may not enter an enemy zone on their next move (12.7).
      Rally: >-
        A disrupted unit is weak and slow, so pull it out. If it ends your turn four or more hexes
        from every enemy, it rolls a die with no order from you. A Prussian recovers on 1 to 4, and
        an Austrian on 1 to 3 (14.2).

  - scenario: lesson-3
    seat: prussia
    adds: [artillery]
    task: >-
      Take the village of Stresetitz, 2819, by the end of turn 4. Fire both your guns at the brigade
      that holds it, and storm it with all your infantry in the same turn, before it can rally. One
      hit turns your 3:1 into 6:1.
    explains:
      Bombarding: >-
        Guns fire first in your turn, before anyone moves (rule 5.2). Each picks one enemy unit,
        and no more than two may fire at a hex (13.3). They take no part in attacks.
      Hitting: >-
        A gun rolls one die against a number set by its letter and the range (13.7). At four hexes
        a B gun hits on 1 to 3, and a C gun on 1 or 2. A hit disrupts a steady unit. To destroy a
        disrupted unit or a gun takes a roll of 1, at one or two hexes (13.9).
      Line of sight: >-
        Woods, towns and high ground between gun and target can block the shot. Units never do
        (13.4, 13.5).
      Defensive fire: >-
        After you move and before you attack, his guns fire at units within two hexes (13.1). Yours
        do the same in his turn, with no order from you.
      Moving and guarding guns: >-
        A gun that moves cannot fire in the enemy's next turn, nor in yours (9.9), so leave it
        where it has a target. Alone, it defends with a strength of 1. Stacked with a brigade, it
        shares that brigade's fate (13.12).

  - scenario: lesson-4
    seat: prussia
    adds: [cavalry, stacking, weather]
    task: >-
      Cut the highway at 3722 by the end of turn 4. Ride down his weaker cavalry first. Then attack
      his infantry with your foot and your riders together: they count double once it is disrupted.
    explains:
      Cavalry in battle: >-
        When the defender is on clear ground, cavalry is halved against steady infantry, and steady
        cavalry is doubled against enemies who are all disrupted (rule 15.1). Its zone of control
        does not hold steady infantry, who may march or retreat through it (7.10).
      Withdrawal: >-
        Steady cavalry may step back a hex before the dice are rolled, unless it is attacked by
        cavalry alone (15.2). Yours does so at 2:1 or worse, unless you order otherwise.
      The death ride: >-
        Steady cavalry may charge infantry at its printed strength, but every rider is disrupted
        before the losses are taken (15.3). Keep it for a desperate hour.
      Horse guns: >-
        They stay ready to fire if they use no more than half their movement (9.10).
      Stacking: >-
        From now on only units of one corps may share a hex, even in passing, and infantry may
        never share with cavalry. Each Austrian cavalry division counts as a corps (8.4).
      Weather: >-
        A die at the start of each turn may change it (6.2). Light rain adds 1 to every gun's roll
        (6.4). Heavy rain adds 2, and halves all movement (6.5).

  - scenario: lesson-5
    seat: austria
    adds: [command]
    task: >-
      You move first. Win back Rosberitz, 3417, by the end of turn 4. March both corps on it with
      their leaders, keep Benedek near them, and attack with four brigades or more.
    explains:
      The command roll: >-
        A leader marked 8-3-12 has a rating of 8, a range of 3, and disobeys on 12. Each turn, two
        dice are rolled for each Austrian corps. Above its leader's rating, the corps is out of
        command (rule 16.3), and moves at half speed (16.1). It fights as well as ever. The report
        gives you the rolls before you move.
      Range: >-
        A brigade that starts its move beyond its leader's range is out of command too (16.4), so
        do not leave him behind. Move one corps at a time (16.3), and its leader last.
      Benedek: >-
        He takes 2 off the roll of each leader within four hexes of him, and moves last of all
        (16.8). Leaders take up no room in a hex (8.6). One who is caught alone may fall (16.9).
      Insubordination: >-
        If the roll reaches a leader's third number, the Prussian moves that corps for you this
        turn (16.5).
      Reserves: >-
        Up to two corps that are more than five hexes from the enemy may wait in reserve, where they
        neither roll nor move (16.7). You will want that in a big battle, but not here.
      The Prussians: >-
        They have no leaders. A unit is in command while it has a path to the west or north edge
        that is free of your zones of control (16.2).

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

  austria in lesson 1:
    - units: [HER, JON]
      on: 4019 4323
      default: {HER: 4019, JON: 4323}

  prussia in lesson 1:
    - units: [ALV, OBE, BUR]
      on: 3916 4016 4116
      default: {ALV: 4016, OBE: 3916, BUR: 4116}

  austria in lesson 2:
    - units: [PRO, APPI]
      on: 3208 3313
      default: {PRO: 3208, APPI: 3313}

  prussia in lesson 2:
    - units: [SWA, GOR, BOT]
      on: 3106 3206 3306
      default: {SWA: 3106, GOR: 3206, BOT: 3306}

  austria in lesson 3:
    - units: [SUL, 8B1, FRAG]
      on: 2819 3321
      default: {SUL: 2819, 8B1: 2819, FRAG: 3321}

  prussia in lesson 3:
    - units: [SWK, EA2, HIL, EA3, STU]
      on: 2418 2419 2520
      default: {SWK: 2419, EA2: 2419, HIL: 2520, EA3: 2520, STU: 2418}

  austria in lesson 4:
    - units: [PIR, BEL, WES]
      on: 3722 3823 3923
      default: {PIR: 3722, BEL: 3823, WES: 3923}

  prussia in lesson 4:
    - units: [MEC, GRO, RHE, CA1, SIM]
      on: 3322 3323 3422
      default: {MEC: 3322, GRO: 3322, RHE: 3323, CA1: 3323, SIM: 3422}

  austria in lesson 5:
    - units: [RAM, ROS, WALD, JON, GOND, POS, LEI, BEN]
      on: 3223 3323 3523 3623 3723
      default: {RAM: 3623, ROS: 3623, WALD: 3523, JON: 3723, GOND: 3223, POS: 3223, LEI: 3323,
                BEN: 3523}

  prussia in lesson 5:
    - units: [BUR, GA1, PRI]
      on: 3313 3417
      default: {BUR: 3417, GA1: 3417, PRI: 3313}

# Units that a scenario sets up on the map are passed over.
schedules:
  nobody: []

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
