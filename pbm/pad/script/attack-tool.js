// Attacking: click attackers and defenders, see the odds, and see what is still compulsory.

import { AimingTool } from "./aiming.js";
import { Battlefield, readBattle, writeBattle } from "./battlefield.js";
import { button, choices, html } from "./dom.js";
import { say } from "./given.js";
import { reckon } from "./odds.js";
import { oddsCard } from "./odds-card.js";
import { writePhrase } from "./phrases.js";

export class AttackTool extends AimingTool {
  read(plan) {
    const { spec, turn } = this;
    this.at = plan.crowd.at;
    this.field = new Battlefield(spec, plan.crowd, plan.marks);
    const written = plan.claim(this, (text) => readBattle(spec, spec.phrase, turn.reader, text));
    for (const { name, source } of spec.variants) {
      const asked = source?.supplies && written.some((each) => each.variants.includes(name));
      if (asked) this.field.helpers.add(source.unit);
    }
    this.orders = written.map((each) => this.#declare(this.field.judge(each), plan));
    this.#noteDuties(plan);
    this.#notePerils(plan);
  }

  #declare(order, plan) {
    const { line, units, hexes, odds, fault } = order;
    const plans = this.spec.plans.map((each) => ({
      ...each,
      line: writePhrase(each.line, { hex: hexes[0] }),
    }));
    this.field.engage(order);
    if (fault && odds?.doubts.length) plan.doubt(say("perhaps", { text: fault }), line, hexes[0]);
    else if (fault) plan.fault(fault, line, hexes[0]);
    for (const hex of odds ? hexes : []) {
      const shared = plan.rings.find((ring) => ring.hex === hex && ring.style === "battle");
      if (shared) shared.label += `, ${odds.label}`;
      else plan.rings.push({ hex, style: "battle", label: odds.label });
      for (const id of units) plan.arrows.push({ hexes: [this.at.get(id), hex], style: "thrust" });
    }
    return { ...order, plans, planned: plan.claimOptions(this, plans) };
  }

  #spared(hex) {
    return this.field.garrison(hex).filter((id) => !this.field.busy.has(id));
  }

  #noteDuties(plan) {
    const { field, spec } = this;
    const due = new Set(field.attack.singly.filter((hex) => this.orderAt(hex)));
    const miss = (text, hex) => {
      if (spec.deferred && !this.orders.length) plan.notes.push({ text, hex });
      else plan.fault(text, undefined, hex);
      plan.rings.push({ hex, style: "due", label: "!" });
    };
    for (const [unit, index] of Object.entries(spec.attackers)) {
      const duty = this.able(unit) && spec.duties[index][this.at.get(unit)];
      const left = duty ? duty.hexes.filter((hex) => field.garrison(hex).length) : [];
      const must = duty?.must && (left.length || !duty.hexes.length);
      if (must && !field.busy.has(unit)) miss(say("must-attack", { unit }), this.at.get(unit));
      for (const hex of left) due.add(hex);
    }
    for (const hex of [...due].filter((each) => this.#spared(each).length).sort()) {
      miss(say("must-be-attacked", { hex, units: this.#spared(hex).join(" ") }), hex);
    }
  }

  #notePerils(plan) {
    const { overrun, duties } = this.spec;
    if (!overrun?.peril) return;
    const fresh = [...plan.marks.spent].filter(([, cause]) => cause === overrun.spends);
    for (const unit of [...overrun.victors, ...fresh.map(([id]) => id)]) {
      const hex = this.at.get(unit);
      const unopposed = (near) => this.field.garrison(near).length && !this.orderAt(near);
      if (!duties[0][hex]?.hexes.some(unopposed)) continue;
      plan.notes.push({ text: `${unit}: ${overrun.peril}`, hex });
    }
  }

  able(id) {
    return !this.unable(id);
  }

  unable(id) {
    return this.field.unable(id);
  }

  /** A hex, or the unit that was clicked if its stack can be attacked in parts. */
  targetAt(hex, unit) {
    const garrison = this.field.garrison(hex);
    const id = garrison.includes(unit.id) ? unit.id : garrison[0];
    return id && (this.field.isApart(id) ? id : hex);
  }

  cannot(id, target) {
    return this.field.cannot(id, this.field.hexOf(target));
  }

  orderAt(target) {
    return this.orders.find(({ hexes, defenders }) => [...hexes, ...defenders].includes(target));
  }

  linesOf(order) {
    return [order.line, ...order.planned.map((each) => each.line)];
  }

  write(order, phrase = this.spec.phrase) {
    return writeBattle(this.spec, phrase, this.field.manned(order));
  }

  /** What a click on a target takes in: its hex, or as much of that as is in the same battle. */
  #meant(target) {
    const hex = this.field.hexOf(target);
    if (hex === target || this.field.attack.singly.includes(hex)) return [target];
    return this.field.garrison(hex).filter((id) => this.orderAt(id) === this.orderAt(target));
  }

  /** The units join the target's battle, or widen their own to take it in, or begin a new one. */
  commit(ids, target) {
    const [there, own, targets] = [this.orderAt(target), this.orderOf(ids[0]), this.#meant(target)];
    const fits = there?.hexes.every((each) => ids.every((id) => !this.cannot(id, each)));
    const whole = own?.units.length === ids.length && ids.every((id) => own.units.includes(id));
    if (fits) {
      const units = [...new Set([...there.units, ...ids])];
      return this.#amend(there, { units }, this.release(ids, there));
    }
    const hex = this.field.hexOf(target);
    const singly = [hex, ...(own?.hexes ?? [])].some((h) => this.field.attack.singly.includes(h));
    if (!there && whole && own.odds && !singly) {
      return this.#amend(own, { targets: [...own.targets, ...targets] });
    }
    const edit = this.release(ids);
    if (there && !edit.drop.includes(there.line)) {
      const units = there.units.filter((id) => !ids.includes(id));
      const others = there.targets.filter((each) => this.field.hexOf(each) !== hex);
      edit.change.set(there.line, this.write({ ...there, units, targets: others }));
      edit.drop.push(...this.linesOf(there).slice(1));
    }
    this.pad.rewrite({ ...edit, add: [this.write({ targets, units: ids, variants: [] })] });
  }

  #amend(order, changes, edit = { change: new Map() }) {
    edit.change.set(order.line, this.write({ ...order, ...changes }));
    this.pad.rewrite(edit);
  }

  idlers() {
    const ready = (id) => this.able(id) && this.field.front(id).length > 0;
    return Object.keys(this.spec.attackers).filter((id) => ready(id) && !this.orderOf(id));
  }

  lights() {
    if (!this.chosen.length) {
      const ready = this.idlers().filter((id) => !this.target || !this.cannot(id, this.target));
      return ready.map((id) => ({ hex: this.at.get(id), style: "able" }));
    }
    return this.#prospects().map(({ target }) => ({
      hex: this.field.hexOf(target),
      style: "target",
    }));
  }

  /** Each target that all the units in hand touch, with the odds if they joined its battle. */
  #prospects() {
    const { field, chosen } = this;
    const parts = (hex) => {
      const garrison = field.garrison(hex);
      if (!field.isApart(garrison[0])) return hex;
      return garrison.filter((id) => this.#meant(id)[0] === id);
    };
    const shared = (hex) => chosen.every((id) => !this.cannot(id, hex));
    const prospect = (target) => {
      const there = this.orderAt(target);
      const allies = there?.odds && there.hexes.length === 1 ? there.units : [];
      const units = [...new Set([...allies, ...chosen])];
      const order = field.manned({ units, targets: this.#meant(target), variants: [] });
      const odds = reckon(field, order);
      return { ...odds, target, hex: order.targets.join(" "), column: this.#label(odds) };
    };
    return field.front(chosen[0]).filter(shared).flatMap(parts).map(prospect);
  }

  panel() {
    const order = this.orderAt(this.target);
    const prospects = this.chosen.length ? this.#prospects() : [];
    const revisit = (each) => this.pad.act(() => this.#revisit(each));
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
        : this.target && html("p", {}, say("gather", { hex: this.#meant(this.target).join(" ") })),
      this.handling(),
      choices(others.map((each) => button(this.#title(each), () => revisit(each)))),
    ];
  }

  #revisit({ hexes: [hex], defenders: [id] }) {
    this.letGo();
    this.target = this.field.isApart(id) ? id : hex;
    this.pad.board.reveal(hex);
  }

  #label({ label }) {
    return this.pad.plan.doubted ? label.replace(/\??$/, "?") : label;
  }

  #title({ targets, odds }) {
    return say("battle", { hexes: targets.join(" "), column: this.#label(odds) });
  }

  #card(order) {
    const { odds, planned } = order;
    return html(
      "div",
      { id: "battle" },
      html("h3", {}, this.#title(order)),
      this.#overrunning(order),
      this.#parts(order),
      oddsCard(this.spec, odds, this.pad.plan.doubted),
      this.#variants(order),
      this.switches(order.plans, planned, () => planned.map((each) => each.line)),
    );
  }

  #variants(order) {
    const { variants } = this.spec;
    const asked = variants.filter((each) => order.variants.includes(each.name));
    const flip = (variant) => {
      const rival = (each) => each === variant || (each.group && each.group === variant.group);
      const kept = [...asked.filter((each) => !rival(each)), asked.includes(variant) || variant];
      this.#amend(order, { variants: kept.map((each) => each.name) });
    };
    const offered = variants.filter((v) => order.odds.possible.includes(v) || asked.includes(v));
    return choices(offered.map((v) => button(v.label, () => flip(v), asked.includes(v))));
  }

  /** A switch for each unit of a stack that may be attacked in parts. */
  #parts(order) {
    const { field } = this;
    const { splits, singly } = field.attack;
    const split = order.hexes.filter((hex) => splits.includes(hex) && !singly.includes(hex));
    const units = split
      .flatMap((hex) => field.garrison(hex))
      .filter((id) => (this.orderAt(id) ?? order) === order);
    const flip = (unit) => {
      const others = order.defenders.filter((id) => id !== unit);
      const targets = others.length < order.defenders.length ? others : [...others, unit];
      if (!targets.length) return this.takeBack();
      [this.target] = targets;
      this.#amend(order, { targets });
    };
    const part = (unit) =>
      button(say("against", { unit }), () => flip(unit), order.defenders.includes(unit));
    return units.length > 1 && choices(units.map(part));
  }

  /** The battle's line goes to the end of the moves, and the player goes back to them. */
  #overrunning(order) {
    const [{ overrun, variants }, { pad }] = [this.spec, this];
    const march = pad.tools.find((tool) => tool.spec.kind === "march");
    if (!(overrun && march)) return [];
    const helped = variants.filter((each) => each.source && order.variants.includes(each.name));
    const terms = { ...order, variants: helped.map((each) => each.name), overrun: true };
    const fightNow = () => {
      pad.use(march);
      pad.rewrite({ drop: this.linesOf(order), add: [this.write(terms, overrun.phrase)] });
    };
    const possible = reckon(this.field, terms).overwhelms;
    return possible && choices(button(overrun.label, () => pad.act(fightNow)));
  }
}
