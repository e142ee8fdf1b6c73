// Who stands where, and where there is room.

import { say } from "./given.js";

export class Crowd {
  #stacks = new Map();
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

  put(id, hex) {
    const [unit, origin] = [this.turn.units.get(id), this.at.get(id)];
    if (origin)
      this.#stacks.set(
        origin,
        this.in(origin).filter((each) => each !== unit),
      );
    this.#stacks.set(hex, [...this.in(hex), unit]);
    this.at.set(id, hex);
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
