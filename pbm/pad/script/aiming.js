// What firing and attacking share: click your units and then the enemy, or the other way round.

import { button, choices } from "./dom.js";
import { say } from "./given.js";
import { Tool } from "./tool.js";

/**
 * A subclass keeps `orders`, each with its `line` and `units`. It says which units are `able`, what
 * a click aims at (`targetAt`), why a unit `cannot` join in, and how to `write` and `commit` one.
 */
export class AimingTool extends Tool {
  target;
  /** The target was clicked first, so that each unit clicked now joins or leaves its order. */
  #gathering = false;

  click(hex, unit) {
    if (!unit) return this.letGo();
    if (unit.side === this.turn.seat) return this.#clickOwn(unit.id);
    const [target, units] = [this.targetAt(hex, unit), this.chosen];
    if (!target) return this.letGo();
    const refusal = units.map((id) => this.cannot(id, target)).find(Boolean);
    if (refusal) return this.pad.tell(refusal);
    this.chosen = [];
    this.target = target;
    this.#gathering = !units.length;
    if (units.length) this.commit(units, target);
  }

  #clickOwn(id) {
    if (!this.able(id)) return this.pad.tell(this.unable(id));
    if (this.#gathering && !this.cannot(id, this.target)) {
      const inIt = this.orderAt(this.target)?.units.includes(id);
      return inIt ? this.pad.rewrite(this.release([id])) : this.commit([id], this.target);
    }
    const others = this.chosen.filter((each) => each !== id);
    this.chosen = others.length < this.chosen.length ? others : [...others, id];
    this.target = undefined;
    this.#gathering = false;
  }

  letGo() {
    super.letGo();
    this.target = undefined;
    this.#gathering = false;
  }

  orderOf(id) {
    return this.orders.find((order) => order.units.includes(id));
  }

  /** The lines that go when an order is left with no units. */
  linesOf(order) {
    return [order.line];
  }

  /** The changes to the sheet that take some units out of every order but `kept`. */
  release(ids, kept) {
    const edit = { drop: [], change: new Map() };
    for (const order of this.orders.filter((each) => each !== kept)) {
      const units = order.units.filter((id) => !ids.includes(id));
      if (!units.length) edit.drop.push(...this.linesOf(order));
      else if (units.length < order.units.length) {
        edit.change.set(order.line, this.write({ ...order, units }));
      }
    }
    return edit;
  }

  takeBack() {
    const ids = this.chosen.length ? this.chosen : (this.orderAt(this.target)?.units ?? []);
    this.letGo();
    this.pad.rewrite(this.release(ids));
  }

  /** The buttons under whatever is in hand. */
  handling() {
    const ordered = this.chosen.some((id) => this.orderOf(id)) || this.orderAt(this.target);
    return choices(
      ordered && button(say("take-back"), () => this.takeBack()),
      (this.chosen.length > 0 || this.target) &&
        button(say("let-go"), () => this.pad.act(() => this.letGo())),
    );
  }
}
