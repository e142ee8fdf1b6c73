# A sheet in YAML. An order is a line of text, or a mapping that reads as that line.
game: sadowa
seat: prussia
answers: 2-1470a1
orders:
  - bombard: PRO
    with: [3A1, 4A1]
  - move: JAN
    path: [2209, 2309, 2410]
  - move: 8th division
    toward: 2409
  - move elbe army toward 1823
  - attack: 2509
    with: JAN
  - losses at 2509: retreat
