# Corps for both practice scenarios. Values are strength and movement.

allies:
  title: Allies
  source: reconstructed
  home: east
  formations:
    Austrians:
      A1: {name: I Austrian Corps, kind: infantry, values: 6-4}
      A2: {name: II Austrian Corps, kind: infantry, values: 6-4}
      A3: {name: III Austrian Corps, kind: infantry, values: 5-4}
      A4: {name: IV Austrian Corps, kind: infantry, values: 5-4}
      A5: {name: V Austrian Corps, kind: infantry, values: 5-4}
      AGR: {name: Austrian Grenadiers, kind: infantry, values: 5-4}
      ALT: {name: Austrian Light Division, kind: infantry, values: 2-5}
      ACV: {name: Austrian Cuirassiers, kind: cavalry, values: 3-6}
    Russians:
      RGD: {name: Russian Guard, kind: infantry, values: 7-4}
      R1: {name: Wittgenstein's Corps, kind: infantry, values: 5-4}
      R2: {name: Langeron's Corps, kind: infantry, values: 6-4}
      R3: {name: Bennigsen's Corps, kind: infantry, values: 6-4}
      RCV: {name: Russian Cavalry, kind: cavalry, values: 3-6}
      COS: {name: Cossacks, kind: cavalry, values: 1-7}
    Prussians and Swedes:
      P1: {name: Yorck's Corps, kind: infantry, values: 6-4}
      P2: {name: Kleist's Corps, kind: infantry, values: 5-4}
      P3: {name: Bülow's Corps, kind: infantry, values: 6-4}
      P4: {name: Tauentzien's IV Corps, kind: infantry, values: 4-4}
      PCV: {name: Prussian Cavalry, kind: cavalry, values: 2-6}
      SWE: {name: Swedish Corps, kind: infantry, values: 4-4}
    Allied trains:
      AS1: {name: 1st Allied Train, kind: supply, values: 0-0-4}
      AS2: {name: 2nd Allied Train, kind: supply, values: 0-0-4}
      AS3: {name: 3rd Allied Train, kind: supply, values: 0-0-4}
      AS4: {name: 4th Allied Train, kind: supply, values: 0-0-4}
      AS5: {name: 5th Allied Train, kind: supply, values: 0-0-4}

france:
  title: French
  source: reconstructed
  home: west
  formations:
    Imperial Guard:
      OG: {name: Old Guard, kind: infantry, values: 7-5}
      YG: {name: Young Guard, kind: infantry, values: 7-5}
      GCV: {name: Guard Cavalry, kind: cavalry, values: 3-7}
    Army corps:
      F1: {name: I Corps, kind: infantry, values: 6-5}
      F2: {name: II Corps, kind: infantry, values: 5-5}
      F3: {name: III Corps, kind: infantry, values: 8-5}
      F4: {name: IV Corps, kind: infantry, values: 5-5}
      F5: {name: V Corps, kind: infantry, values: 5-5}
      F6: {name: VI Corps, kind: infantry, values: 6-5}
      F9: {name: IX Corps, kind: infantry, values: 3-5}
      F11: {name: XI Corps, kind: infantry, values: 5-5}
      F14: {name: XIV Corps, kind: infantry, values: 5-5}
    Cavalry reserve:
      FC1: {name: I Cavalry Corps, kind: cavalry, values: 4-6}
      FC2: {name: II Cavalry Corps, kind: cavalry, values: 3-6}
      FC3: {name: III Cavalry Corps, kind: cavalry, values: 2-7}
    Confederates:
      BAV: {name: Bavarian Corps, kind: infantry, values: 5-4}
      SAX: {name: Saxon Corps, kind: infantry, values: 4-4}
      POL: {name: Polish Corps, kind: infantry, values: 3-5}
    French trains:
      FS1: {name: 1st French Train, kind: supply, values: 0-0-4}
      FS2: {name: 2nd French Train, kind: supply, values: 0-0-4}
      FS3: {name: 3rd French Train, kind: supply, values: 0-0-4}
      FS4: {name: 4th French Train, kind: supply, values: 0-0-4}
      FS5: {name: 5th French Train, kind: supply, values: 0-0-4}
