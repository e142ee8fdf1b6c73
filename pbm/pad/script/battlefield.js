// Who can fight whom, as the units stand and after the battles that have been declared.
//
// An order has its `units`, its `targets` (hexes, or some of their units) and its `variants`.

import { say } from "./given.js";
import { reckon } from "./odds.js";
import { without, writePhrase } from "./phrases.js";
import { hasLine, within } from "./zones.js";

/** Variants are read in the order in which they are written. */
export function readBattle(attack, phrase, reader, text) {
  const variants = [];
  let rest = text;
  for (const variant of [...attack.variants].reverse()) {
    const rival = variant.group && variants.some((each) => each.group === variant.group);
    const shorter = !rival && without(rest, variant.words);
    if (shorter) variants.unshift(variant);
    rest = shorter || rest;
  }
  const slots = reader.read([phrase], rest);
  return slots && { ...slots, variants: variants.map((each) => each.name) };
}

export function writeBattle(attack, phrase, { targets, units, variants }) {
  const chosen = attack.variants.filter((each) => variants.includes(each.name));
  return [writePhrase(phrase, { targets, units }), ...chosen.map((each) => each.words)].join(" ");
}

export class Battlefield {
  /** The units of both sides that are in a battle. */
  busy = new Set();

  constructor(attack, crowd, marks) {
    this.attack = { splits: [], singly: [], ...attack };
    this.crowd = crowd;
    this.marks = marks;
    this.helpers = new Set(marks.helpers);
  }

  hexOf(name) {
    return this.crowd.at.get(name) ?? name;
  }

  garrison(hex) {
    return (this.attack.defenders[hex] ?? []).filter((id) => this.crowd.at.has(id));
  }

  /** Whether a name is that of a unit which may be attacked without the rest of its stack. */
  isApart(name) {
    const [{ splits, singly }, hex] = [this.attack, this.hexOf(name)];
    return this.garrison(hex).includes(name) && (splits.includes(hex) || singly.includes(hex));
  }

  front(id) {
    const hexes = Object.keys(this.attack.fronts[this.crowd.at.get(id)] ?? {});
    return hexes.filter((hex) => this.garrison(hex).length);
  }

  /** Why a unit can make no attack, or nothing. */
  unable(unit) {
    const { attackers, idle } = this.attack;
    if (!Object.hasOwn(attackers, unit)) return idle[unit] ?? say("not-yours", { unit });
    return this.marks.spent.has(unit) ? `${unit}: ${this.marks.spent.get(unit)}` : "";
  }

  cannot(unit, hex) {
    return this.front(unit).includes(hex) ? "" : say("not-adjacent", { unit, hex });
  }

  /** The order with its `hexes` and `defenders`. A whole stack is named by its hex. */
  manned(order) {
    const meant = (name) => (this.isApart(name) ? name : this.garrison(this.hexOf(name)));
    const hexes = [...new Set(order.targets.map((name) => this.hexOf(name)))];
    const defenders = [...new Set(order.targets.flatMap(meant))];
    const targets = hexes.flatMap((hex) => {
      const some = this.garrison(hex).filter((id) => defenders.includes(id));
      return some.length < this.garrison(hex).length ? some : hex;
    });
    return { ...order, targets, hexes, defenders };
  }

  #faultOf({ units, targets, hexes, defenders }) {
    const empty = hexes.find((hex) => !this.garrison(hex).length);
    if (empty) return say("no-enemy", { hex: empty });
    const fought = (name) => [name, ...this.garrison(name)].some((id) => this.busy.has(id));
    const twice = [...units, ...targets].find(fought);
    if (twice) return say("in-two-battles", { name: twice });
    const fortress = hexes.find((hex) => this.attack.singly.includes(hex));
    if (fortress && defenders.length > 1) return say("one-by-one", { hex: fortress });
    const causes = (id) => this.unable(id) || hexes.map((hex) => this.cannot(id, hex));
    return units.flatMap(causes).find(Boolean);
  }

  /** The order with its `fault`, or its `odds`, or both if it asks for what it cannot have. */
  judge(written) {
    const order = this.manned(written);
    const fault = this.#faultOf(order);
    if (fault) return { ...order, fault };
    const odds = reckon(this, order);
    const denied = this.attack.variants.find(
      (each) => order.variants.includes(each.name) && !odds.possible.includes(each),
    );
    return { ...order, odds, fault: denied && say("no-variant", denied) };
  }

  engage({ units, defenders, odds, overrun }) {
    for (const id of [...units, ...defenders]) this.busy.add(id);
    for (const { unit } of odds?.sources ?? []) {
      this.helpers.add(unit);
      if (overrun) this.marks.helpers.add(unit);
    }
  }

  /** Whether a variant's source can help a battle. It may be helping this one already. */
  serves({ unit, range, supplies }, { units, hexes, odds }) {
    const { crowd } = this;
    if (supplies) return hasLine(crowd, unit, range, units);
    const taken = this.helpers.has(unit) && !odds?.sources.some((each) => each.unit === unit);
    if (taken || !crowd.at.has(unit)) return false;
    const near = within(crowd.turn, [crowd.at.get(unit)], range);
    return hexes.every((hex) => near.has(hex));
  }
}
