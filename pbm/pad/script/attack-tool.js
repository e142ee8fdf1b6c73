// Attacking: click attackers and defenders, see the odds, and see what is still compulsory.

import { AimingTool } from "./aiming.js";
import { button, choices, html } from "./dom.js";
import { say } from "./given.js";
import { reckon } from "./odds.js";
import { writePhrase } from "./phrases.js";

export class AttackTool extends AimingTool {
  read(plan) {
    this.at = plan.crowd.at;
    this.orders = plan.claim(this, (text) => this.#understand(text));
    const busy = new Set();
    for (const order of this.orders) {
      const { line, units, hexes } = order;
      order.plans = this.spec.plans.map((each) => ({
        ...each,
        line: writePhrase(each.line, { hex: hexes[0] }),
      }));
      order.planned = plan.claimOptions(this, order.plans);
      const fault = this.#faultOf(order, busy);
      for (const name of [...units, ...hexes]) busy.add(name);
      if (fault) plan.fault(fault, line, hexes[0]);
      else this.#weigh(order, plan);
    }
    this.#noteDuties(plan, busy);
  }

  #understand(text) {
    // Every choice of variants, each in the order in which they are written.
    const add = (lists, variant) => lists.flatMap((list) => [list, [...list, variant]]);
    for (const variants of this.spec.variants.reduce(add, [[]])) {
      const phrase = [this.spec.phrase, ...variants.map((each) => each.words)].join(" ");
      const slots = this.turn.reader.read([phrase], text);
      if (!slots) continue;
      const hexes = [...new Set(slots.targets.map((name) => this.at.get(name) ?? name))];
      return { units: slots.units, hexes, variants: variants.map((each) => each.name) };
    }
  }

  #faultOf({ units, hexes }, busy) {
    const empty = hexes.find((hex) => !this.spec.defenders[hex]);
    if (empty) return say("no-enemy", { hex: empty });
    const twice = [...units, ...hexes].find((name) => busy.has(name));
    if (twice) return say("in-two-battles", { name: twice });
    const causes = (id) =>
      this.able(id) ? hexes.map((hex) => this.cannot(id, hex)) : this.unable(id);
    return units.flatMap(causes).find(Boolean);
  }

  #weigh(order, plan) {
    order.odds = reckon(this.spec, this.at, order);
    const asked = this.spec.variants.filter((each) => order.variants.includes(each.name));
    for (const { words } of asked.filter((each) => !order.odds.possible.includes(each))) {
      plan.fault(say("no-variant", { words }), order.line, order.hexes[0]);
    }
    for (const hex of order.hexes) {
      plan.rings.push({ hex, style: "battle", label: order.odds.column });
      for (const id of order.units)
        plan.arrows.push({ hexes: [this.at.get(id), hex], style: "thrust" });
    }
  }

  #noteDuties(plan, busy) {
    const due = new Set();
    const miss = (text, hex) => {
      plan.fault(text, undefined, hex);
      plan.rings.push({ hex, style: "due", label: "!" });
    };
    for (const [unit, index] of Object.entries(this.spec.attackers)) {
      const duty = this.spec.duties[index][this.at.get(unit)];
      if (duty?.must && !busy.has(unit)) miss(say("must-attack", { unit }), this.at.get(unit));
      for (const hex of duty?.hexes ?? []) due.add(hex);
    }
    for (const hex of [...due].filter((each) => !busy.has(each)).sort()) {
      miss(say("must-be-attacked", { hex, units: this.spec.defenders[hex].join(" ") }), hex);
    }
  }

  able(id) {
    return Object.hasOwn(this.spec.attackers, id);
  }

  unable(id) {
    return this.spec.idle[id] ?? say("not-yours", { unit: id });
  }

  targetAt(hex) {
    return this.spec.defenders[hex] ? hex : undefined;
  }

  #front(id) {
    return Object.keys(this.spec.fronts[this.at.get(id)] ?? {});
  }

  cannot(id, hex) {
    return this.#front(id).includes(hex) ? "" : say("not-adjacent", { unit: id, hex });
  }

  orderAt(hex) {
    return this.orders.find((order) => order.hexes.includes(hex));
  }

  linesOf(order) {
    return [order.line, ...order.planned.map((each) => each.line)];
  }

  write({ hexes, units, variants }) {
    const chosen = this.spec.variants.filter((each) => variants.includes(each.name));
    const line = writePhrase(this.spec.phrase, { targets: hexes, units });
    return [line, ...chosen.map((each) => each.words)].join(" ");
  }

  /** The units join the hex's battle, or widen their own to take it in, or begin a new one. */
  commit(ids, hex) {
    const [there, own] = [this.orderAt(hex), this.orderOf(ids[0])];
    const fits = there?.hexes.every((each) => ids.every((id) => !this.cannot(id, each)));
    const whole = own?.units.length === ids.length && ids.every((id) => own.units.includes(id));
    if (fits) {
      const units = [...new Set([...there.units, ...ids])];
      return this.#amend(there, { units }, this.release(ids, there));
    }
    if (!there && whole && own.odds) return this.#amend(own, { hexes: [...own.hexes, hex] });
    const edit = this.release(ids);
    if (there && !edit.drop.includes(there.line)) {
      const units = there.units.filter((id) => !ids.includes(id));
      const hexes = there.hexes.filter((each) => each !== hex);
      edit.change.set(there.line, this.write({ ...there, units, hexes }));
      edit.drop.push(...this.linesOf(there).slice(1));
    }
    this.pad.rewrite({ ...edit, add: [this.write({ hexes: [hex], units: ids, variants: [] })] });
  }

  #amend(order, changes, edit = { change: new Map() }) {
    edit.change.set(order.line, this.write({ ...order, ...changes }));
    this.pad.rewrite(edit);
  }

  idlers() {
    const inContact = (id) => this.#front(id).length > 0;
    return Object.keys(this.spec.attackers).filter((id) => inContact(id) && !this.orderOf(id));
  }

  lights() {
    if (!this.chosen.length) {
      const ready = this.idlers().filter((id) => !this.target || !this.cannot(id, this.target));
      return ready.map((id) => ({ hex: this.at.get(id), style: "able" }));
    }
    return this.#prospects().map(({ hex }) => ({ hex, style: "target" }));
  }

  /** Each hex that all the units in hand touch, with the odds if they joined its battle. */
  #prospects() {
    const shared = (hex) => this.chosen.every((id) => !this.cannot(id, hex));
    return this.#front(this.chosen[0])
      .filter(shared)
      .map((hex) => {
        const there = this.orderAt(hex);
        const allies = there?.odds && there.hexes.length === 1 ? there.units : [];
        const units = [...new Set([...allies, ...this.chosen])];
        return { hex, ...reckon(this.spec, this.at, { units, hexes: [hex], variants: [] }) };
      });
  }

  panel() {
    const order = this.orderAt(this.target);
    const prospects = this.chosen.length ? this.#prospects() : [];
    const revisit = ({ hexes: [hex] }) => this.pad.act(() => this.#revisit(hex));
    const others = this.orders.filter((each) => each !== order && each.odds);
    return [
      this.chosen.map((id) => this.pad.describe(id)),
      this.chosen.length > 0 && !prospects.length && html("p", {}, say("no-contact")),
      html(
        "ul",
        {},
        prospects.map((each) => html("li", {}, say("prospect", each))),
      ),
      order?.odds
        ? this.#card(order)
        : this.target && html("p", {}, say("gather", { hex: this.target })),
      this.handling(),
      choices(others.map((each) => button(this.#title(each), () => revisit(each)))),
    ];
  }

  #revisit(hex) {
    this.letGo();
    this.target = hex;
    this.pad.board.reveal(hex);
  }

  #title({ hexes, odds }) {
    return say("battle", { hexes: hexes.join(" "), column: odds.column });
  }

  #card(order) {
    const { odds, variants, planned } = order;
    const fighter = ({ id, strength, notes }) => `${id} (${[strength, ...notes].join("; ")})`;
    const [attackers, defenders] = [odds.attackers, odds.defenders].map((side) =>
      side.map(fighter).join(" + "),
    );
    const row = (tag) => (cells) =>
      html(
        "tr",
        {},
        cells.map((cell) => html(tag, {}, cell)),
      );
    const offered = this.spec.variants.filter(
      (each) => odds.possible.includes(each) || variants.includes(each.name),
    );
    const flip = (name) => {
      const others = variants.filter((each) => each !== name);
      this.#amend(order, { variants: variants.includes(name) ? others : [...others, name] });
    };
    return html(
      "div",
      { id: "battle" },
      html("h3", {}, this.#title(order)),
      html("p", { id: "strengths" }, say("strengths", { ...odds, attackers, defenders })),
      html(
        "ul",
        {},
        odds.effects.map((note) => html("li", {}, note)),
      ),
      html("table", {}, row("th")(this.spec.heads), odds.outcomes.map(row("td"))),
      choices(
        offered.map(({ name, label }) => button(label, () => flip(name), variants.includes(name))),
      ),
      this.switches(order.plans, planned, () => planned.map((each) => each.line)),
    );
  }
}
