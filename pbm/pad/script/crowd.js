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

  enemiesIn(hex) {
    return this.in(hex).filter((each) => each.side !== this.turn.seat);
  }

  /** Why an enemy keeps a unit out of a hex, where the turn file leaves that to its zones. */
  shut(unit, hex) {
    const other = this.turn.zones && this.enemiesIn(hex).find((e) => e.escorts || !unit.escorts);
    return other ? say("enemy-there", { hex, other: other.id }) : "";
  }

  /** Why a unit cannot be in a hex with the rest of its `party`, or nothing if it can. */
  noRoom(unit, hex, party = [unit]) {
    const size = party.reduce((sum, each) => sum + each.size, 0);
    if (!size || !this.in(hex).length) return "";
    const { capacity, apart } = this.turn.stacking;
    // With zones, an enemy shuts a hex but takes no room: he may be gone when the unit comes.
    const counts = (each) => each.size && !(this.turn.zones && each.side !== unit.side);
    const others = this.in(hex).filter((each) => !party.includes(each) && counts(each));
    if (others.reduce((sum, each) => sum + each.size, size) > capacity) {
      return say("hex-full", { hex, others: others.map((each) => each.id).join(" ") });
    }
    const stranger = others.find((each) => apart[unit.company].includes(each.company));
    return stranger ? say("no-company", { unit: unit.id, other: stranger.id, hex }) : "";
  }
}
