source: reconstructed
sequence: [arrivals, movement, combat, supply]
stacking: 3
zones: {kind: rigid, not in: [fortress]}
combat:
  compulsory: yes
  retreats moved by: winner
  split stacks: yes
  advance into: [fortress, escarpment]
cities: {terrain: [fortress, town]}

mechanisms:
  automatic victory: {source: printed, odds: 7-1}
  supply units: {source: printed, range: 5, best odds without: 1-3}
  supply lines:
    {source: reconstructed, to: [bases, supply units], length: 60, turns: 2, except: [supply]}
  bases: {source: reconstructed, hexes: {axis: "0112", allies: "3108"}}
  ports: {source: reconstructed, hexes: {axis: tobruk, allies: tobruk}}
  replacements:
    source: reconstructed
    pools:
      Axis supply: {side: axis, units: [supply], rate: {1: 1}, at: "bases, ports"}
      Allied supply: {side: allies, units: [supply], rate: {1: 1}, at: "bases, ports"}

# The variant's eight rules, in its order.
options:
  fortresses:
    about: Each unit in a fortress must be attacked separately.
    usual: yes
    mechanisms:
      separate attacks: {source: printed, terrain: [fortress]}
  terrain:
    about: Infantry is tripled in a fortress. Towns double their defenders, and can be advanced into.
    usual: yes
    mechanisms:
      terrain by kind:
        source: printed
        defence:
          fortress: {infantry: 3, paratroops: 3}
          town: {infantry: 2, paratroops: 2, armor: 2, motorized: 2, recon: 2}
        advance into: [town]
  limited-ports:
    about: Small ports take one unit a turn, in or out.
    usual: yes
    mechanisms:
      limited ports: {source: printed, hexes: {axis: benghazi, allies: "benghazi, coastal towns"}}
  lower-egypt:
    about: The Allies have a second base, and fight on from it if Alexandria falls.
    usual: yes
    mechanisms:
      second base: {source: printed, hexes: {allies: "3115"}}
  replacements:
    about: Each side may replace one unit a turn, and cannot save that up.
    usual: yes
    mechanisms:
      replacements:
        source: printed
        pools:
          Axis supply: {side: axis, units: [supply], rate: {1: 1}, at: "bases, ports"}
          Allied supply: {side: allies, units: [supply], rate: {1: 1}, at: "bases, ports"}
          Axis replacement: {side: axis, units: [axis], except: [supply], rate: {1: 1}, at: bases}
          Allied replacement:
            {side: allies, units: [allies], except: [supply], rate: {1: 1}, at: bases}
  patrols:
    about: South African reconnaissance and Allied supply may try to march round the Qattara.
    usual: yes
    mechanisms:
      patrol:
        source: printed
        units: [south african and recon, allies and supply]
        from: "2915"
        to: deep desert
        table: 1-2 lost, 3-4 back, 5-6 through
  single-losses:
    about: A battle costs a side one unit at most, and armor goes first.
    usual: yes
    mechanisms:
      single losses: {source: printed, first: [armor, motorized, recon], retreat: 2}
  withdrawals:
    about: Allied units leave for other theatres on set dates.
    mechanisms:
      # A turn of the practice scenario is two months, so some printed dates share one.
      withdrawals:
        source: printed
        turns:
          4: [B23, SG2, GDS22]
          5: [B7023, A71, A72]
          8: [SA4, SA6, SA7, TK32]
          9: [TK1]
          10: [GD201]
