combat:
  source: printed
  dice: one die
  columns: 1-6 1-5 1-4 1-3 1-2 1-1 2-1 3-1 4-1 5-1 6-1
  rows:
    1:     AE  AE  AB2 AB2 DB2 DE  DE  DE  DE  DE  DE
    2:     AE  AE  AE  AB2 EX  EX  EX  EX  EX  DB2 DB2
    3:     AB2 AB2 AB2 AB2 AB2 DB2 DB2 DB2 DE  DE  DE
    4:     AE  AB2 AB2 AB2 AB2 AB2 AB2 DB2 DB2 DB2 DE
    5:     AE  AE  AE  AE  AE  AE  EX  EX  DB2 DE  DE
    6:     AE  AE  AE  AE  AE  AE  AE  DE  DE  DE  DE
  worse: AE
  results:
    AE: attacker eliminated
    AB2: attacker retreats 2
    EX: exchange
    DB2: defender retreats 2
    DE: defender eliminated

terrain:
  source: reconstructed
  hexes:
    clear: {cost: 1}
    city: {cost: 1, defence: 2}
    fortress: {cost: 1, defence: 3}
    bocage: {cost: 2}
    mountains: {cost: 1, stops: yes, defence: 2}
    sea: {cost: "no"}
    off limits: {cost: "no"}
  hexsides:
    river: {cost: 0, defence: 2}
