combat:
  source: reconstructed
  dice: digit
  columns: 1-3 1-2 1-1 2-1 3-1 4-1 5-1
  rows:
    0:     DR  DR  DD  DE  DE  DE  DE
    1:     AR  DR  DD  DD  DE  DE  DE
    2:     AR  AR  DR  DD  DD  DE  DE
    3:     AD  AR  DR  DD  DD  DE  DE
    4:     AD  AR  DR  DR  DD  DD  DE
    5:     AD  AD  EX  DR  DD  DD  DE
    6:     AE  AD  AR  EX  DR  DD  DD
    7:     AE  AD  AR  AR  EX  DR  DD
    8:     AE  AE  AD  AR  EX  EX  DD
    9:     AE  AE  AE  AD  AR  EX  EX
  worse: AE
  results:
    AE: attacker eliminated
    AD: attacker disrupted, attacker retreats 2
    AR: attacker retreats 1
    EX: exchange
    DR: defender retreats 1
    DD: defender disrupted, defender retreats 2
    DE: defender eliminated

terrain:
  source: reconstructed
  hexes:
    clear: {cost: 1}
    town: {cost: 1}
    city: {cost: 1, defence: 2}
    woods: {cost: 2}
    mountains: {cost: 3, defence: 2}
    sea: {cost: "no"}
  hexsides:
    river: {cost: 1, defence: 2}
  routes:
    road: 1
