combat:
  source: reconstructed
  dice: one die
  # Odds between two columns use the lower, so three levels of odds are not always three columns.
  columns: 1-6 1-4 1-2 1-1 2-1 3-1 4-1 5-1 6-1 7-1 9-1
  rows:
    1:     AE  AE  A1  A1  AR  C   EX  EX  DR  D1  D1
    2:     AE  A1  A1  AR  C   EX  EX  DR  D1  D1  DE
    3:     AE  A1  AR  AR  EX  EX  DR  D1  D1  DE  DE
    4:     A1  AR  AR  C   DR  DR  D1  D1  DE  DE  DS
    5:     A1  AR  C   EX  DR  D1  D1  DE  DE  DS  DS
    6:     AR  C   EX  DR  D1  DE  DE  DS  DS  DS  DS
  worse: AS
  results:
    AS: attacker surrenders
    AE: attacker eliminated
    A1: attacker loses one, attacker retreats 1-2
    AR: attacker retreats 1-2
    C: no effect
    EX: attacker loses one, defender loses one, defender retreats 1-2
    DR: defender retreats 2
    D1: defender loses one, defender retreats 2
    DE: defender eliminated
    DS: defender surrenders

terrain:
  source: reconstructed
  hexes:
    clear: {cost: 1}
    city: {cost: 1}
    major city: {cost: 1, defence: 2}
    oil field: {cost: 1}
    woods: {cost: 1, costs: {armor: 2, motorized: 2}}
    swamp: {cost: 1, stops: yes}
    mountains: {cost: 1, stops: yes, defence: 2}
    sea: {cost: "no"}
  hexsides:
    river: {cost: 0, defence: 2}
    strait: {cost: "no"}
