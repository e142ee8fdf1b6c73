// Where a unit can go, by the costs and stops of a turn file.

import { say } from "./given.js";

const STANDSTILL = { path: [], spent: 0 };

/** One unit about to move. A walk is `{path, spent}`, with a `fault` if it was cut short. */
export class Walker {
  constructor(column, id, extra = 0) {
    this.column = column;
    this.unit = column.turn.units.get(id);
    this.party = [this.unit];
    this.mover = column.march.movers[id];
    this.allowance = this.mover.allowance + extra;
    this.gait = column.march.gaits[this.mover.gait];
    this.origin = column.crowd.at.get(id) ?? "";
  }

  stopsIn(hex) {
    return this.column.zone.has(hex) || this.gait.stops.includes(hex);
  }

  /** Why the unit may not enter a hex, or nothing. */
  barred(hex) {
    const { crowd, turn, zone } = this.column;
    const cause =
      this.gait.closed[hex] ||
      crowd.shut(this.unit, hex) ||
      (zone.has(hex) && this.gait.shy) ||
      (turn.stacking.passable ? "" : this.noRoom(hex));
    if (cause || !this.gait.escorted.includes(hex)) return cause;
    const escorted = crowd.in(hex).some((each) => each.escorts);
    return escorted ? "" : say("no-escort", { unit: this.unit.id, hex });
  }

  noRoom(hex, crowd = this.column.crowd) {
    return crowd.noRoom(this.unit, hex, this.party);
  }

  #around(here) {
    const { around, index } = this.column.turn.hexes.get(here);
    return around.map((hex, side) => [hex, this.gait.costs[index][side]]);
  }

  #firstSteps() {
    const { column, mover, origin } = this;
    if (mover.first) return column.firstSteps(mover);
    if (!origin) return column.gates(this.unit.id).map((hex) => [hex, 0]);
    const grip = column.zone.has(origin) && column.turn.zones.kind;
    return this.#around(origin)
      .filter(([hex, cost]) => cost && !(grip === "rigid" && column.zone.has(hex)))
      .filter(() => grip !== "locking" && this.allowance)
      .map(([hex, cost]) => [hex, Math.abs(cost)]);
  }

  /** The first step that costs anything is never too dear, unless the turn file has left it out. */
  #steps({ path, spent }) {
    const here = path.at(-1);
    if (here && !(this.mover.onward && this.allowance && !this.stopsIn(here))) return [];
    const steps = here ? this.#around(here).filter(([, cost]) => cost > 0) : this.#firstSteps();
    return spent ? steps : steps.map(([hex, cost]) => [hex, Math.min(cost, this.allowance)]);
  }

  /** The cheapest walk to each hex in reach. Ties go to the lower hex, as the referee's do. */
  reach(soFar = STANDSTILL, goal = undefined) {
    const start = soFar.path.at(-1) ?? this.origin;
    const found = new Map([[start, soFar]]);
    const waiting = {};
    const spread = (walk) => {
      for (const [hex, cost] of this.#steps(walk)) {
        const spent = walk.spent + cost;
        const dearer = spent > this.allowance || found.get(hex)?.spent <= spent;
        if (dearer || this.barred(hex)) continue;
        found.set(hex, { path: [...walk.path, hex], spent });
        waiting[spent] = [...(waiting[spent] ?? []), hex];
      }
    };
    spread(soFar);
    for (let paid = soFar.spent; paid < this.allowance; paid++) {
      if (found.get(goal)?.spent <= paid) break;
      for (const here of (waiting[paid] ?? []).sort()) {
        if (found.get(here).spent === paid) spread(found.get(here));
      }
    }
    found.delete("");
    return found;
  }

  whyNot(hex) {
    return this.barred(hex) || say("out-of-reach", { unit: this.unit.id, hex });
  }

  /** A line's hexes, which are each hex entered if it is a "path". There must be room at its end. */
  follow(how, hexes) {
    const walk = how === "path" ? this.along(hexes) : this.#to(hexes);
    return { ...walk, fault: walk.fault || this.noRoom(walk.path.at(-1)) };
  }

  /** By the cheapest way to each of the stops in turn. */
  #to(stops) {
    let walk = STANDSTILL;
    for (const stop of stops) {
      const further = this.reach(walk, stop).get(stop);
      if (!further) return { ...walk, fault: this.whyNot(stop) };
      walk = further;
    }
    return walk;
  }

  /** Hex by hex. The unit's own hex may come first. */
  along(path) {
    let walk = STANDSTILL;
    for (const hex of path.slice(path[0] === this.origin ? 1 : 0)) {
      const spent = walk.spent + (new Map(this.#steps(walk)).get(hex) ?? Infinity);
      if (spent > this.allowance || this.barred(hex)) return { ...walk, fault: this.whyNot(hex) };
      walk = { path: [...walk.path, hex], spent };
    }
    return walk;
  }
}
