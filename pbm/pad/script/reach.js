// Where units can go, one after another, by the costs and stops of a turn file.

import { Crowd } from "./crowd.js";
import { say } from "./given.js";

const STANDSTILL = { path: [], spent: 0 };

/** The units of a movement phase, part of the way through it. */
export class Column {
  #ahead = new Map();
  #loads;
  moved = new Set();

  constructor(turn, march) {
    this.turn = turn;
    this.march = march;
    this.crowd = Crowd.asReported(turn);
    this.#loads = structuredClone(march.loads);
    for (const [id, path] of Object.entries(march.before)) this.crowd.put(id, path.at(-1));
  }

  walker(id) {
    return new Walker(this, id);
  }

  /** The cost of each first step that a unit could take now, whoever is in its way. */
  firstSteps({ first, entry }) {
    if (!entry) return Object.entries(first);
    const open = Object.keys(first).filter((hex) => this.#bears(entry, hex));
    return open.map((hex) => [hex, first[hex] + entry.dearer[hex] * (this.#ahead.get(hex) ?? 0)]);
  }

  #bears({ party, load }, hex) {
    if (!party) return true;
    const bound = Object.keys(this.#loads).find((gate) => Object.hasOwn(this.#loads[gate], party));
    const loads = Object.values({ ...this.#loads[hex], [party]: load });
    return (bound ?? hex) === hex && loads.reduce((a, b) => a + b) <= this.march.bears;
  }

  go(id, path) {
    const [{ entry }, [gate]] = [this.march.movers[id], path];
    if (entry?.queues) this.#ahead.set(gate, (this.#ahead.get(gate) ?? 0) + 1);
    if (entry?.party) this.#loads[gate] = { ...this.#loads[gate], [entry.party]: entry.load };
    this.crowd.put(id, path.at(-1));
    this.moved.add(id);
  }
}

/** One unit about to move. A walk is `{path, spent}`, with a `fault` if it was cut short. */
class Walker {
  constructor(column, id) {
    this.column = column;
    this.unit = column.turn.units.get(id);
    this.mover = column.march.movers[id];
    this.gait = column.march.gaits[this.mover.gait];
    this.origin = column.crowd.at.get(id) ?? "";
  }

  /** Why the unit may not enter a hex, or nothing. */
  barred(hex) {
    const { crowd } = this.column;
    const cause = this.gait.closed[hex] ?? crowd.noRoom(this.unit, hex);
    if (cause || !this.gait.escorted.includes(hex)) return cause;
    const escorted = crowd.in(hex).some((each) => each.escorts);
    return escorted ? "" : say("no-escort", { unit: this.unit.id, hex });
  }

  /** The first step is never too dear: the turn file has left out any that would be. */
  #steps({ path }) {
    const { allowance, onward } = this.mover;
    if (!path.length) {
      const steps = this.column.firstSteps(this.mover);
      return steps.map(([hex, cost]) => [hex, Math.min(cost, allowance)]);
    }
    const here = path.at(-1);
    if (!onward || this.gait.stops.includes(here)) return [];
    const { around, index } = this.column.turn.hexes.get(here);
    return around
      .map((hex, side) => [hex, this.gait.costs[index][side]])
      .filter(([, cost]) => cost);
  }

  /** The cheapest walk to each hex in reach. Ties go to the lower hex, as the referee's do. */
  reach(soFar = STANDSTILL, goal = undefined) {
    const start = soFar.path.at(-1) ?? this.origin;
    const found = new Map([[start, soFar]]);
    const waiting = { [soFar.spent]: [start] };
    for (let paid = soFar.spent; paid < this.mover.allowance; paid++) {
      if (found.get(goal)?.spent <= paid) break;
      for (const here of (waiting[paid] ?? []).sort()) {
        const walk = found.get(here);
        for (const [hex, cost] of walk.spent === paid ? this.#steps(walk) : []) {
          const spent = paid + cost;
          const dearer = spent > this.mover.allowance || found.get(hex)?.spent <= spent;
          if (dearer || this.barred(hex)) continue;
          found.set(hex, { path: [...walk.path, hex], spent });
          waiting[spent] = [...(waiting[spent] ?? []), hex];
        }
      }
    }
    found.delete("");
    return found;
  }

  whyNot(hex) {
    return this.barred(hex) || say("out-of-reach", { unit: this.unit.id, hex });
  }

  /** By the cheapest way to each of the stops in turn. */
  to(stops) {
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
      if (spent > this.mover.allowance || this.barred(hex)) {
        return { ...walk, fault: this.whyNot(hex) };
      }
      walk = { path: [...walk.path, hex], spent };
    }
    return walk;
  }
}
