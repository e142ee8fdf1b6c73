// Who stands where, and where there is room.

import { say } from "./given.js";

export class Crowd {
  #stacks = new Map();
  /** Units that the sheet makes, or changes from what was reported. */
  #changed = new Map();
  at = new Map();

  /** `places` gives pairs of a unit's id and its hex. */
  constructor(turn, places) {
    this.turn = turn;
    for (const [id, hex] of places) this.put(id, hex);
  }

  static asReported(turn) {
    const units = [...turn.units.values()].filter((unit) => unit.hex);
    return new Crowd(
      turn,
      units.map((unit) => [unit.id, unit.hex]),
    );
  }

  in(hex) {
    return this.#stacks.get(hex) ?? [];
  }

  hexes() {
    return [...new Set(this.at.values())];
  }

  unit(id) {
    return this.#changed.get(id) ?? this.turn.units.get(id);
  }

  units() {
    return [...new Map([...this.turn.units, ...this.#changed]).values()];
  }

  put(id, hex) {
    this.remove(id);
    this.#stacks.set(hex, [...this.in(hex), this.unit(id)]);
    this.at.set(id, hex);
  }

  /** Puts a unit that is new, or changed. */
  stand(unit, hex) {
    this.#changed.set(unit.id, unit);
    this.put(unit.id, hex);
  }

  remove(id) {
    const origin = this.at.get(id);
    const left = this.in(origin).filter((each) => each.id !== id);
    if (this.at.delete(id)) this.#stacks.set(origin, left);
  }

  /** Why a unit cannot be in a hex, or nothing if it can. */
  noRoom(unit, hex) {
    if (!unit.size || !this.in(hex).length) return "";
    const { capacity, apart } = this.turn.stacking;
    const others = this.in(hex).filter((each) => each !== unit && each.size);
    if (others.reduce((sum, each) => sum + each.size, unit.size) > capacity) {
      return say("hex-full", { hex, others: others.map((each) => each.id).join(" ") });
    }
    const stranger = others.find((each) => apart[unit.company].includes(each.company));
    return stranger ? say("no-company", { unit: unit.id, other: stranger.id, hex }) : "";
  }
}
