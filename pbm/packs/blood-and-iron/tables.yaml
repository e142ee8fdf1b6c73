# The rules quote only a few cells of the tables on the map sheet. Those are marked "printed" here.

# Rule 11.6. Loss points for attacker/defender, by the total of two dice. A high roll favours the
# attacker. Printed: the columns, and 1/1 for a 6 at 1:1.
combat:
  source: reconstructed
  columns: 1:5  1:4  1:3  1:2  1:1  2:1  3:1  4:1  5:1  6:1
  rows:
    2:     4/-  4/-  4/-  3/-  2/-  2/0  1/1  1/1  1/1  1/2
    3:     4/-  4/-  3/-  3/-  2/0  2/1  1/1  1/1  1/2  0/2
    4:     4/-  3/-  3/-  2/-  2/0  1/1  1/1  1/2  0/2  0/2
    5:     3/-  3/-  3/-  2/0  2/1  1/1  1/2  0/2  0/2  -/2
    6:     3/-  3/-  2/-  2/0  1/1  1/1  0/2  0/2  -/2  -/3
    7:     3/-  2/-  2/0  2/1  1/1  1/2  0/2  -/2  -/3  -/3
    8:     2/-  2/0  2/0  1/1  1/1  0/2  -/2  -/3  -/3  -/3
    9:     2/0  2/0  2/1  1/1  1/2  0/2  -/3  -/3  -/3  -/4
    10:    2/0  2/1  1/1  1/1  0/2  -/2  -/3  -/3  -/4  -/4
    11:    2/1  1/1  1/1  1/2  0/2  -/3  -/3  -/4  -/4  -/4
    12:    1/1  1/1  1/1  0/2  -/2  -/3  -/4  -/4  -/4  -/4

# Rule 13.7. The highest die that hits, at a range of 1, 2, 3 and so on. An asterisk can eliminate
# (13.9). A number in brackets is for an Austrian gun that fires across its fieldwork (13.10).
bombardment:
  source: reconstructed
  ratings:
    A: [5* (6*), 4* (5*), 4 (5), 3 (4), 3 (4), 2 (3), 2 (3), 1 (2)]  # massed rifled guns
    B: [5*, 4* (5*), 3 (4), 3 (4), 2 (3), 2, 1 (2)]                  # smaller rifled groups
    C: [4*, 3*, 3, 2, 1]                                             # mostly smoothbores

# Rule 9.4. Movement points. Printed: clear, road, highway, climb, leader cost, every "no", and
# all the loss effects.
terrain:
  source: reconstructed
  hexes:
    clear:     {infantry: 1, cavalry: 1, artillery: 1}
    woods:     {infantry: 1, cavalry: 2, artillery: 3}
    town:      {infantry: 1, cavalry: 1, artillery: 2}
    east bank: {infantry: no, cavalry: no, artillery: no}
  # Added to the cost of the hex entered.
  hexsides:
    creek:     {infantry: 1, cavalry: 1, artillery: 2}
    river:     {infantry: 2, cavalry: 3, artillery: no}
    steep:     {infantry: 1, cavalry: 2, artillery: 3}
    fieldwork: {infantry: 0, cavalry: 0, artillery: 0}
    elbe:      {infantry: no, cavalry: no, artillery: no}
  routes:
    road: 1
    highway: 1/2
  climb: 1
  leader cost: 1
  leader movement: 10
  # Rules 12.10 to 12.14. The first two change the defender's loss, the others the attacker's.
  losses: {cover: -1, fieldwork: -2, uphill: 1, steep: 2, river: 1}

# Rule 6.2. The boxes from left to right, with the dice that move the marker. Printed: light rain
# in the centre, heavy rain at the right, and what rain adds to a shot.
weather:
  source: reconstructed
  track:
    - {weather: clear, right: 4-6}
    - {weather: light rain, left: 1-2, right: 5-6}
    - {weather: light rain, left: 1-2, right: 5-6}
    - {weather: light rain, left: 1-3, right: 6}
    - {weather: heavy rain, left: 1-4}
  added to shots: {clear: 0, light rain: 1, heavy rain: 2}

# Numbers that the rules print in their text.
limits:
  units in a hex: 2      # 8.1
  guns at a hex: 2       # 13.3
  defensive range: 2     # 13.1
  rally distance: 4      # 14.2
  rerouted enter on: 3   # 10.3: this die or less
  corps in reserve: 2    # 16.7
  reserve distance: 5    # 16.7
  commander reach: 4     # 16.8
  leader falls on: 3     # 16.9: two dice, this or less
  railway distance: 3    # 17.6
