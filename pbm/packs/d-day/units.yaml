# Values are attack, defence and movement.

allies:
  title: Allies
  source: reconstructed
  home: west
  formations:
    Americans:
      US1: {name: 1st US Infantry Division, kind: infantry, values: 4-4-4}
      US4: {name: 4th US Infantry Division, kind: infantry, values: 4-4-4}
      US9: {name: 9th US Infantry Division, kind: infantry, values: 4-4-4}
      US29: {name: 29th US Infantry Division, kind: infantry, values: 4-4-4}
      US30: {name: 30th US Infantry Division, kind: infantry, values: 4-4-4}
      US79: {name: 79th US Infantry Division, kind: infantry, values: 4-4-4}
      US90: {name: 90th US Infantry Division, kind: infantry, values: 4-4-4}
      USA2: {name: 2nd US Armored Division, kind: armor, values: 6-5-5}
      USA3: {name: 3rd US Armored Division, kind: armor, values: 6-5-5}
      USA4: {name: 4th US Armored Division, kind: armor, values: 6-5-5}
      USA7: {name: 7th US Armored Division, kind: armor, values: 5-5-5}
      US82: {name: 82nd US Airborne Division, kind: paratroops, values: 3-3-3}
      US101: {name: 101st US Airborne Division, kind: paratroops, values: 3-3-3}
    British and Canadians:
      BR3: {name: 3rd British Division, kind: infantry, values: 4-4-4}
      BR15: {name: 15th Scottish Division, kind: infantry, values: 4-4-4}
      BR50: {name: 50th British Division, kind: infantry, values: 4-4-4}
      CA3: {name: 3rd Canadian Division, kind: infantry, values: 4-4-4}
      BRA7: {name: 7th Armoured Division, kind: armor, values: 6-5-5}
      BRA11: {name: 11th Armoured Division, kind: armor, values: 6-5-5}
      BRGD: {name: Guards Armoured Division, kind: armor, values: 6-5-5}
      BR6: {name: 6th British Airborne Division, kind: paratroops, values: 3-3-3}
    French and Poles:
      FRA2: {name: 2nd French Armored Division, kind: armor, values: 5-5-5}
      POA1: {name: 1st Polish Armored Division, kind: armor, values: 5-5-5}

germany:
  title: Germans
  source: reconstructed
  home: east
  formations:
    Mobile divisions:
      PZ2: {name: 2nd Panzer Division, kind: armor, values: 5-5-4}
      PZ9: {name: 9th Panzer Division, kind: armor, values: 4-4-4}
      PZ21: {name: 21st Panzer Division, kind: armor, values: 4-4-4}
      PZ116: {name: 116th Panzer Division, kind: armor, values: 4-4-4}
      LEHR: {name: Panzer Lehr Division, kind: armor, values: 6-6-4}
      SS12: {name: 12th SS Panzer Division, kind: armor, values: 6-6-4}
      PG3: {name: 3rd Panzergrenadier Division, kind: motorized, values: 4-4-4}
      PG15: {name: 15th Panzergrenadier Division, kind: motorized, values: 4-4-4}
    Parachute divisions:
      FJ2: {name: 2nd Parachute Division, kind: paratroops, values: 3-3-3}
      FJ3: {name: 3rd Parachute Division, kind: paratroops, values: 5-5-3}
      FJ5: {name: 5th Parachute Division, kind: paratroops, values: 3-3-3}
    Field divisions:
      G84: {name: 84th Infantry Division, kind: infantry, values: 3-4-3}
      G85: {name: 85th Infantry Division, kind: infantry, values: 3-4-3}
      G275: {name: 275th Infantry Division, kind: infantry, values: 2-3-3}
      G352: {name: 352nd Infantry Division, kind: infantry, values: 3-4-3}
      G353: {name: 353rd Infantry Division, kind: infantry, values: 2-3-3}
    Coast divisions:
      S47: {name: 47th Static Division, kind: static, values: 1-2-2}
      S265: {name: 265th Static Division, kind: static, values: 1-2-2}
      S343: {name: 343rd Static Division, kind: static, values: 1-2-2}
      S709: {name: 709th Static Division, kind: static, values: 1-2-2}
      S711: {name: 711th Static Division, kind: static, values: 1-2-2}
      S719: {name: 719th Static Division, kind: static, values: 1-2-2}
    Headquarters:
      HQ7: {name: Seventh Army Headquarters, kind: hq, values: 1-1-4}
      HQ15: {name: Fifteenth Army Headquarters, kind: hq, values: 1-1-4}
