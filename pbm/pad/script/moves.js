// The lines of a movement phase: what each means, and what comes of it.
//
// A move has its `units`, and for a march, `how` it names its `hexes`. It may also be `forced`, be
// made by one of some `passages`, or be the `battle` of an overrun, which has no unit of its own.

import { Battlefield, readBattle } from "./battlefield.js";
import { forceMarch, readForced } from "./forcing.js";
import { say } from "./given.js";
import { takePassage } from "./passages.js";
import { Walker } from "./reach.js";

export function overrunning(turn) {
  return turn.tools.find((tool) => tool.overrun);
}

function readPassage({ movers }, reader, text) {
  const every = Object.values(movers).flatMap((mover) => mover.passages ?? []);
  for (const phrase of new Set(every.map((passage) => passage.phrase))) {
    const { unit, hex } = reader.read([phrase], text) ?? {};
    const passages = movers[unit]?.passages.filter((passage) => passage.phrase === phrase);
    if (passages?.length) return { unit, units: [unit], hexes: hex ? [hex] : [], passages };
  }
}

export function readMove(turn, march, text) {
  const [{ reader }, attack] = [turn, overrunning(turn)];
  const leaps = Object.values(march.movers).flatMap(({ leap }) => leap?.phrase ?? []);
  for (const [how, phrases] of Object.entries({ ...march.phrases, leap: leaps })) {
    const { unit, hexes = [], hex = [] } = reader.read(phrases, text) ?? {};
    if (unit) return { how, unit, units: [unit], hexes: [hexes, hex].flat() };
  }
  const battle = attack && readBattle(attack, attack.overrun.phrase, reader, text);
  if (battle) return { units: [], battle };
  const forced = march.forcing && readForced(march.forcing, reader, text);
  return forced || readPassage(march, reader, text);
}

export function cannotMove({ movers, idle }, unit) {
  return movers[unit] ? "" : (idle[unit] ?? say("not-yours", { unit }));
}

/** The hexes with room to which a unit can leap. */
export function leapsOf(walker) {
  return (walker.mover.leap?.hexes ?? []).filter((hex) => !walker.noRoom(hex));
}

function refusedWalk(fault) {
  return { path: [], spent: 0, fault };
}

function overrun(column, battle) {
  const attack = overrunning(column.turn);
  const field = new Battlefield(attack, column.crowd, column.marks);
  const order = field.judge({ ...battle, overrun: true });
  if (order.fault) return refusedWalk(order.fault);
  const short = !order.odds.overwhelms && say("no-overrun", order.odds);
  if (short && !order.odds.doubts.length) return refusedWalk(short);
  field.engage(order);
  column.overrun(order, attack.overrun.spends);
  return { path: [], spent: 0, overran: order, doubt: short && say("perhaps", { text: short }) };
}

function march(column, { unit, how, hexes }) {
  const walker = new Walker(column, unit);
  let walk = { path: hexes, spent: walker.allowance };
  if (how !== "leap") walk = walker.follow(how, hexes);
  else if (!leapsOf(walker).includes(hexes[0])) walk = refusedWalk(walker.whyNot(hexes[0]));
  if (walk.path.length) column.go(unit, walk.path);
  // An earlier line may have opened another gate, by taking a city.
  const unsure = walk.fault && !walker.origin && !walker.mover.first;
  return unsure ? { ...walk, fault: "", doubt: say("perhaps", { text: walk.fault }) } : walk;
}

/** Returns the move's walk, which may have a `fault` or a `doubt`. */
export function carryOut(column, move) {
  if (move.battle) return overrun(column, move.battle);
  const cause = move.units.map((id) => cannotMove(column.march, id)).find(Boolean);
  if (cause) return refusedWalk(cause);
  if (move.passages) return takePassage(column, move);
  const unit = move.units.find((id) => column.moved.has(id));
  if (unit) return refusedWalk(say("ordered-twice", { unit }));
  return move.forced ? forceMarch(column, move) : march(column, move);
}
