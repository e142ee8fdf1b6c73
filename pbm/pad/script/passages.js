// Ways to go that have no path, such as by rail or air, or back from among the eliminated.

import { say } from "./given.js";
import { within } from "./zones.js";

/** The hexes to which a unit's passage now leads, or from which it may leave the map. */
export function openBy(column, id, passage) {
  const { crowd, turn } = column;
  const { hexes, leaves, near, fund, price, ships } = passage;
  if (fund && column.funds[fund] < price) return [];
  const free = hexes.filter((hex) => !(ships && column.turned.has(hex)));
  if (leaves) return free;
  const friends = [...crowd.at].filter(([other]) => {
    const { side, escorts } = crowd.unit(other);
    return other !== id && side === turn.seat && escorts;
  });
  const anchors = [...friends.map(([, hex]) => hex), ...column.gates(id)];
  const inRange = near && within(turn, anchors, near);
  const unit = crowd.unit(id);
  return free.filter(
    (hex) => !(crowd.shut(unit, hex) || crowd.noRoom(unit, hex)) && (!near || inRange.has(hex)),
  );
}

/** A line that none of its `passages` is known to allow is taken on trust, with a `doubt`. */
export function takePassage(column, { unit, passages, hexes: [goal] }) {
  const hex = goal ?? column.crowd.at.get(unit);
  const known = passages.find((each) => openBy(column, unit, each).includes(hex));
  const { when, fund, price, ships, gamble, spends } = known ?? passages[0];
  if (when !== "after" && column.moved.has(unit)) {
    return { path: [], spent: 0, fault: say("ordered-twice", { unit }) };
  }
  if (fund) column.funds[fund] -= price;
  if (ships) column.turnStile(hex);
  if (gamble) column.marks.gambles.add(unit);
  if (spends) column.marks.spent.set(unit, spends);
  if (goal) column.put(unit, [goal]);
  else column.crowd.remove(unit);
  if (when !== "before" || (gamble && column.zone.has(hex))) column.moved.add(unit);
  return { path: goal ? [goal] : [], spent: 0, doubt: known ? "" : say("not-known-open") };
}
