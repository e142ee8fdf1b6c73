// The units of a movement phase, part of the way through it.

import { Crowd } from "./crowd.js";
import { noMarks } from "./plan.js";
import { enemyZone } from "./zones.js";

export class Column {
  #ahead = new Map();
  #loads;
  moved = new Set();
  marks = noMarks();
  /** The turnstiles that have let their unit through. */
  turned = new Set();
  /** What the pad cannot foresee, by the hex that was entered. */
  upsets = new Map();

  constructor(turn, march) {
    this.turn = turn;
    this.march = march;
    this.crowd = Crowd.asReported(turn);
    this.zone = enemyZone(this.crowd);
    this.funds = { ...march.funds };
    this.#loads = structuredClone(march.loads);
    for (const [id, path] of Object.entries(march.before)) this.crowd.put(id, path.at(-1));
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

  /** The hexes in which a unit that is off the map could be put now. */
  gates(id) {
    const [unit, tiers] = [this.crowd.unit(id), this.march.movers[id].gates ?? []];
    const roomy = tiers.findIndex((tier) => tier.some((hex) => !this.crowd.noRoom(unit, hex)));
    const open = tiers.slice(0, roomy + 1 || undefined).flat();
    return this.crowd.at.has(id) ? [] : open.filter((hex) => !this.turned.has(hex));
  }

  turnStile(hex) {
    if (this.march.turnstiles?.includes(hex)) this.turned.add(hex);
  }

  go(id, path) {
    const [{ entry }, [gate]] = [this.march.movers[id], path];
    if (entry?.queues) this.#ahead.set(gate, (this.#ahead.get(gate) ?? 0) + 1);
    if (entry?.party) this.#loads[gate] = { ...this.#loads[gate], [entry.party]: entry.load };
    if (!this.crowd.at.has(id)) this.turnStile(gate);
    this.put(id, path);
    this.moved.add(id);
  }

  put(id, path) {
    const { crowd, march, turn } = this;
    for (const hex of turn.zones && crowd.unit(id).escorts ? path : []) {
      for (const prize of crowd.enemiesIn(hex)) if (!prize.escorts) crowd.remove(prize.id);
      if (march.upsets[hex]) this.upsets.set(hex, march.upsets[hex]);
    }
    crowd.put(id, path.at(-1));
  }

  /** The defenders go, with their zones. The attackers and their supply stay where they are. */
  overrun({ units, odds }, spends) {
    for (const { id } of odds.defenders) this.crowd.remove(id);
    for (const id of units) this.marks.spent.set(id, spends);
    for (const id of units) this.moved.add(id);
    for (const { unit, supplies } of odds.sources) if (supplies) this.moved.add(unit);
    this.zone = enemyZone(this.crowd);
  }
}
