# Values are strength and movement. A counter stands for an army or a group of corps.

axis:
  title: Axis
  source: reconstructed
  home: west
  formations:
    Commands:
      OKW: {name: Axis High Command, kind: leader, values: 1-0, tags: [german]}
      HQN: {name: Army Group North, kind: hq, values: 1-7, tags: [german]}
      HQC: {name: Army Group Centre, kind: hq, values: 1-7, tags: [german]}
      HQS: {name: Army Group South, kind: hq, values: 1-7, tags: [german]}
    Mobile corps:
      PZ24: {name: 24th Panzer Corps, kind: armor, values: 8-7, tags: [german]}
      PZ39: {name: 39th Panzer Corps, kind: armor, values: 8-7, tags: [german]}
      PZ41: {name: 41st Panzer Corps, kind: armor, values: 7-7, tags: [german]}
      PZ48: {name: 48th Panzer Corps, kind: armor, values: 7-7, tags: [german]}
      PG14: {name: 14th Motorized Corps, kind: motorized, values: 6-7, tags: [german]}
      SS1: {name: 1st SS Corps, kind: motorized, values: 4-7, tags: [german, ss]}
      SS2: {name: 2nd SS Panzer Corps, kind: armor, values: 8-7, tags: [german, ss]}
    Army corps:
      G1: {name: 1st Corps, kind: infantry, values: 5-4, tags: [german]}
      G5: {name: 5th Corps, kind: infantry, values: 5-4, tags: [german]}
      G8: {name: 8th Corps, kind: infantry, values: 5-4, tags: [german]}
      G9: {name: 9th Corps, kind: infantry, values: 4-4, tags: [german]}
      G2: {name: 2nd Corps, kind: infantry, values: 3-4, tags: [german, line infantry]}
      G12: {name: 12th Corps, kind: infantry, values: 3-4, tags: [german, line infantry]}
      G17: {name: 17th Corps, kind: infantry, values: 3-4, tags: [german, line infantry]}
      G30: {name: 30th Corps, kind: infantry, values: 3-4, tags: [german, line infantry]}
    Minor allies:
      FI1: {name: Finnish Karelian Army, kind: infantry, values: 4-3, tags: [finnish, minor ally]}
      FI2: {name: Finnish 2nd Corps, kind: infantry, values: 2-3, tags: [finnish, minor ally]}
      RO3: {name: 3rd Rumanian Army, kind: infantry, values: 3-3, tags: [rumanian, minor ally]}
      ROM: {name: Rumanian Motorized Corps, kind: motorized, values: 2-5, tags: [rumanian, minor ally]}
      HU2: {name: 2nd Hungarian Army, kind: infantry, values: 2-4, tags: [hungarian, minor ally]}

russia:
  title: Russians
  source: reconstructed
  home: east
  formations:
    Supreme command:
      GKO: {name: State Defence Committee, kind: leader, values: 1-0}
      STAV: {name: Stavka, kind: hq, values: 1-7}
    Rifle armies:
      R3: {name: 3rd Army, kind: infantry, values: 3-3}
      R4: {name: 4th Army, kind: infantry, values: 3-3}
      R5: {name: 5th Army, kind: infantry, values: 5-3}
      R6: {name: 6th Army, kind: infantry, values: 4-3}
      R8: {name: 8th Army, kind: infantry, values: 3-3}
      R9: {name: 9th Army, kind: infantry, values: 4-3}
      R11: {name: 11th Army, kind: infantry, values: 3-3}
      R13: {name: 13th Army, kind: infantry, values: 4-3}
      R16: {name: 16th Army, kind: infantry, values: 5-3}
      R19: {name: 19th Army, kind: infantry, values: 4-3}
      R20: {name: 20th Army, kind: infantry, values: 5-3}
      R21: {name: 21st Army, kind: infantry, values: 4-3}
      R22: {name: 22nd Army, kind: infantry, values: 5-3}
      R23: {name: 23rd Army, kind: infantry, values: 4-3}
      R24: {name: 24th Army, kind: infantry, values: 5-3}
      R28: {name: 28th Army, kind: infantry, values: 5-3}
      R29: {name: 29th Army, kind: infantry, values: 5-3}
      R30: {name: 30th Army, kind: infantry, values: 6-3}
      R37: {name: 37th Army, kind: infantry, values: 6-3}
      R51: {name: 51st Army, kind: infantry, values: 3-3}
      R54: {name: 54th Army, kind: infantry, values: 6-3}
      R56: {name: 56th Army, kind: infantry, values: 6-3}
      R62: {name: 62nd Army, kind: infantry, values: 6-3}
    Tank forces:
      T6: {name: 6th Mechanized Corps, kind: armor, values: 2-5}
      T8: {name: 8th Mechanized Corps, kind: armor, values: 3-5}
      T1: {name: 1st Tank Army, kind: armor, values: 6-6}
    Guards armies:
      GD1: {name: 1st Guards Army, kind: infantry, values: 7-4, tags: [guards]}
      GD2: {name: 2nd Guards Army, kind: infantry, values: 7-4, tags: [guards]}
      GD3: {name: 3rd Guards Army, kind: infantry, values: 7-4, tags: [guards]}
      GT5: {name: 5th Guards Tank Army, kind: armor, values: 9-6, tags: [guards]}
