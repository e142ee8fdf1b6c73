// Firing: click guns, see what they see, and click a target.

import { AimingTool } from "./aiming.js";
import { html } from "./dom.js";
import { say } from "./given.js";
import { writePhrase } from "./phrases.js";

export class FireTool extends AimingTool {
  read(plan) {
    this.taken = plan.claimOptions(this, this.spec.options);
    this.orders = plan.claim(this, (text) => this.#understand(text, plan.crowd));
    const fired = [];
    for (const { line, units, target } of this.orders) {
      const hex = this.#hexOf(target);
      for (const id of units) {
        const fault = this.#faultOf(id, target, fired);
        if (fault) plan.fault(fault, line, hex);
        else plan.arrows.push({ hexes: [this.#hexOf(id), hex], style: "shot" });
        fired.push({ id, hex });
      }
      plan.rings.push({ hex, style: "shelled" });
    }
  }

  /** A hex stands for its one unit. Which of a stack is meant is left to the referee. */
  #understand(text, crowd) {
    const slots = this.turn.reader.read(this.spec.phrases, text);
    if (!slots || this.turn.units.has(slots.target)) return slots;
    const there = crowd.in(slots.target).filter((unit) => unit.size);
    return there.length === 1 ? { ...slots, target: there[0].id } : undefined;
  }

  #faultOf(id, target, fired) {
    if (!this.able(id)) return this.unable(id);
    if (fired.some((shot) => shot.id === id)) return say("ordered-twice", { unit: id });
    const others = fired.filter((shot) => shot.hex === this.#hexOf(target));
    return this.cannot(id, target) || this.#tooMany(others.length + 1, target);
  }

  #tooMany(count, target) {
    const most = this.spec.most_at_a_hex;
    return count > most ? say("too-many-guns", { most, hex: this.#hexOf(target) }) : "";
  }

  /** Guns fire before anything moves. */
  #hexOf(id) {
    return this.turn.units.get(id).hex;
  }

  able(id) {
    return Object.hasOwn(this.spec.guns, id);
  }

  unable(id) {
    return this.spec.idle[id] ?? say("not-a-gun", { unit: id });
  }

  targetAt(hex, unit) {
    return (unit.size ? unit : this.pad.plan.crowd.in(hex).find((each) => each.size))?.id;
  }

  cannot(id, target) {
    const { shots, barred } = this.spec.guns[id];
    return shots[target] ? "" : (barred[target] ?? say("out-of-range", { unit: id, target }));
  }

  orderAt(target) {
    return this.orders.find((order) => order.target === target);
  }

  write(order) {
    return writePhrase(this.spec.phrases[0], order);
  }

  commit(ids, target) {
    const there = this.orders.filter((each) => this.#hexOf(each.target) === this.#hexOf(target));
    const guns = new Set([...there.flatMap((order) => order.units), ...ids]);
    if (this.#tooMany(guns.size, target)) return this.pad.tell(this.#tooMany(guns.size, target));
    const order = this.orderAt(target);
    const edit = this.release(ids, order);
    const text = this.write({ target, units: [...new Set([...(order?.units ?? []), ...ids])] });
    if (order) edit.change.set(order.line, text);
    this.pad.rewrite({ ...edit, add: order ? [] : [text] });
  }

  idlers() {
    const armed = (id) => Object.keys(this.spec.guns[id].shots).length > 0;
    return Object.keys(this.spec.guns).filter((id) => armed(id) && !this.orderOf(id));
  }

  /** The targets that every gun in hand can fire at. */
  #targets() {
    const [first, ...others] = this.chosen.map((id) => this.spec.guns[id]);
    return Object.keys(first.shots).filter((id) => others.every((gun) => gun.shots[id]));
  }

  lights() {
    if (!this.chosen.length) {
      const guns = Object.keys(this.spec.guns).filter((id) => !this.cannot(id, this.target));
      const ready = this.target ? guns : this.idlers();
      return ready.map((id) => ({ hex: this.pad.plan.crowd.at.get(id), style: "able" }));
    }
    const [first, ...others] = this.chosen.map((id) => this.spec.guns[id]);
    const seen = first.sees.filter((hex) => others.every((gun) => gun.sees.includes(hex)));
    const targets = this.#targets().map((id) => this.#hexOf(id));
    return seen.map((hex) => ({ hex, style: targets.includes(hex) ? "target" : "sight" }));
  }

  panel() {
    const shot = (id, target) => {
      const note = this.able(id) && this.spec.guns[id].shots[target];
      return note && html("li", {}, say("shot", { unit: id, target, note }));
    };
    const shots = this.chosen.length
      ? this.#targets().flatMap((target) => this.chosen.map((id) => shot(id, target)))
      : (this.orderAt(this.target)?.units ?? []).map((id) => shot(id, this.target));
    return [
      [...this.chosen, this.target ?? []].flat().map((id) => this.pad.describe(id)),
      this.chosen.length > 0 && !shots.length && html("p", {}, say("no-targets")),
      !this.target &&
        !this.chosen.length &&
        html("p", {}, say("guns-ready", { count: this.idlers().length })),
      this.handling(),
      html("ul", {}, shots),
      this.switches(this.spec.options, this.taken),
    ];
  }
}
