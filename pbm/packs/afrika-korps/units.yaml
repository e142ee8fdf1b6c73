# Values are attack, defence and movement. The Allied list includes each unit of the variant's
# withdrawal table.

axis:
  title: Axis
  source: reconstructed
  home: west
  formations:
    Afrika Korps:
      PZ5: {name: 5th Panzer Regiment, kind: armor, values: 6-6-6}
      PZ8: {name: 8th Panzer Regiment, kind: armor, values: 6-6-6}
      PG104: {name: 104th Rifle Regiment, kind: motorized, values: 3-3-6}
      PG115: {name: 115th Rifle Regiment, kind: motorized, values: 3-3-6}
      RC3: {name: 3rd Reconnaissance Battalion, kind: recon, values: 2-2-8}
      LT90: {name: 90th Light Division, kind: motorized, values: 3-3-6}
      LT164: {name: 164th Light Division, kind: infantry, values: 3-3-4}
      RAM: {name: Ramcke Brigade, kind: paratroops, values: 2-2-4}
    Italians:
      ARI: {name: Ariete Division, kind: armor, values: 4-4-5}
      LIT: {name: Littorio Division, kind: armor, values: 3-3-5}
      TRI: {name: Trieste Division, kind: motorized, values: 3-3-5}
      TRE: {name: Trento Division, kind: infantry, values: 2-3-4}
      BRE: {name: Brescia Division, kind: infantry, values: 2-3-4}
      PAV: {name: Pavia Division, kind: infantry, values: 2-3-4}
      BOL: {name: Bologna Division, kind: infantry, values: 2-2-4}
      FOL: {name: Folgore Division, kind: paratroops, values: 2-2-4}
    Axis columns:
      XS1: {name: 1st Axis Column, kind: supply, values: 0-0-6}
      XS2: {name: 2nd Axis Column, kind: supply, values: 0-0-6}
      XS3: {name: 3rd Axis Column, kind: supply, values: 0-0-6}
      XS4: {name: 4th Axis Column, kind: supply, values: 0-0-6}

allies:
  title: Allies
  source: reconstructed
  home: east
  formations:
    Armoured brigades:
      B23: {name: 3rd Armoured Brigade, kind: armor, values: 3-3-6}
      SG2: {name: 2nd Support Group, kind: motorized, values: 1-1-6}
      AR4: {name: 4th Armoured Brigade, kind: armor, values: 4-4-6}
      AR22: {name: 22nd Armoured Brigade, kind: armor, values: 4-4-6}
      TK1: {name: 1st Army Tank Brigade, kind: armor, values: 3-3-5}
      TK32: {name: 32nd Army Tank Brigade, kind: armor, values: 3-3-5}
    British infantry:
      GDS22: {name: 22nd Guards Brigade, kind: motorized, values: 2-2-6}
      GD201: {name: 201st Guards Brigade, kind: motorized, values: 2-2-6}
      B7023: {name: 23rd Brigade, kind: infantry, values: 1-1-4}
      HD51: {name: 51st Highland Division, kind: infantry, values: 4-4-4}
    Australians:
      AU20: {name: 20th Australian Brigade, kind: infantry, values: 2-2-4}
      AU26: {name: 26th Australian Brigade, kind: infantry, values: 2-2-4}
      A71: {name: 1st Brigade of the 7th Australian, kind: infantry, values: 1-1-4}
      A72: {name: 2nd Brigade of the 7th Australian, kind: infantry, values: 1-1-4}
    South Africans:
      SA3: {name: 3rd South African Reconnaissance, kind: recon, values: 1-1-8, tags: [south african]}
      SA7: {name: 7th South African Reconnaissance, kind: recon, values: 1-1-8, tags: [south african]}
      SA4: {name: 4th South African Brigade, kind: infantry, values: 2-2-4, tags: [south african]}
      SA6: {name: 6th South African Brigade, kind: infantry, values: 2-2-4, tags: [south african]}
    Indians and New Zealanders:
      IN4: {name: 4th Indian Division, kind: infantry, values: 3-3-4}
      NZ2: {name: 2nd New Zealand Division, kind: infantry, values: 4-4-5}
    Allied columns:
      BS1: {name: 1st Allied Column, kind: supply, values: 0-0-6}
      BS2: {name: 2nd Allied Column, kind: supply, values: 0-0-6}
      BS3: {name: 3rd Allied Column, kind: supply, values: 0-0-6}
      BS4: {name: 4th Allied Column, kind: supply, values: 0-0-6}
