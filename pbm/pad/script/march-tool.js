// Moving: click a unit, then a hex.

import { button, choices, html } from "./dom.js";
import { say } from "./given.js";
import { writePhrase } from "./phrases.js";
import { Column } from "./reach.js";
import { Tool } from "./tool.js";

export class MarchTool extends Tool {
  /** Whether the next click extends the chosen unit's move, and does not replace it. */
  #onward = false;

  read(plan) {
    const { movers, options, before } = this.spec;
    const all = [...options, ...Object.values(movers).flatMap((mover) => mover.options)];
    this.taken = plan.claimOptions(this, all);
    this.moves = plan.claim(this, (text) => this.#understand(text));
    for (const [id, path] of Object.entries(before)) {
      plan.arrows.push({ hexes: [this.turn.units.get(id).hex, ...path], style: "ordained" });
    }
    const column = new Column(this.turn, this.spec);
    for (const move of this.moves) {
      const origin = column.crowd.at.get(move.unit);
      move.walk = this.#carryOut(column, move);
      if (move.walk.fault) plan.fault(move.walk.fault, move.line, origin);
      plan.arrows.push({ hexes: [origin ?? [], move.walk.path].flat(), style: "move" });
    }
    plan.crowd = column.crowd;
    this.#checkBounds(plan, column);
  }

  #checkBounds(plan, { crowd, moved }) {
    for (const unit of this.spec.tethers.flatMap(({ units }) => units)) {
      const hex = crowd.at.get(unit);
      const note = this.#astray(unit, crowd)(hex);
      if (!note) continue;
      plan.fault(note, undefined, hex);
      plan.rings.push({ hex, style: "due", label: "!" });
    }
    for (const { units, most, note } of this.spec.quotas) {
      if (units.filter((id) => moved.has(id)).length > most) plan.fault(note);
    }
  }

  /** Why a unit may not end in a hex, if it is tied to another. */
  #astray(id, crowd) {
    const tether = this.spec.tethers.find(({ units }) => units.includes(id));
    if (!tether) return () => "";
    let near = new Set([crowd.at.get(tether.to)]);
    for (let step = 0; step < tether.within; step++) {
      near = new Set([...near].flatMap((hex) => [hex, ...this.turn.hexes.get(hex).around]));
    }
    return (hex) => (near.has(hex) ? "" : `${id}: ${tether.note}`);
  }

  #understand(text) {
    const { reader } = this.turn;
    const leaps = Object.values(this.spec.movers).flatMap(({ leap }) => leap?.phrase ?? []);
    for (const [how, phrases] of Object.entries({ ...this.spec.phrases, leap: leaps })) {
      const slots = reader.read(phrases, text);
      if (slots)
        return { how, unit: slots.unit, hexes: [slots.hexes ?? [], slots.hex ?? []].flat() };
    }
  }

  #carryOut(column, { unit, how, hexes }) {
    const refused = (fault) => ({ path: [], spent: 0, fault });
    const mover = this.spec.movers[unit];
    if (!mover) return refused(this.spec.idle[unit] ?? say("not-yours", { unit }));
    if (column.moved.has(unit)) return refused(say("ordered-twice", { unit }));
    const walker = column.walker(unit);
    let walk = { path: hexes, spent: mover.allowance };
    if (how !== "leap") walk = how === "path" ? walker.along(hexes) : walker.to(hexes);
    else if (!this.#halts(walker).includes(hexes[0])) walk = refused(walker.whyNot(hexes[0]));
    if (walk.path.length) column.go(unit, walk.path);
    return walk;
  }

  #halts(walker) {
    const { crowd } = walker.column;
    return (walker.mover.leap?.hexes ?? []).filter((hex) => !crowd.noRoom(walker.unit, hex));
  }

  #moveOf(id) {
    return this.moves.find((move) => move.unit === id);
  }

  /** The move before which a unit's goes: its own, or the first that must come after it. */
  #successor(id) {
    const { movers } = this.spec;
    const { group, rank } = movers[id];
    const known = this.moves.filter((move) => movers[move.unit]);
    const inGroup = (move) => movers[move.unit].group === group;
    const lastOfGroup = known.findLastIndex(inGroup);
    const later = (move) => movers[move.unit].rank > rank;
    return (
      this.#moveOf(id) ??
      known.find((move) => inGroup(move) && later(move)) ??
      (lastOfGroup < 0
        ? known.find((move) => later(move) && movers[move.unit].rank > 1)
        : known[lastOfGroup + 1])
    );
  }

  /** Where the chosen unit can go at its line's place in the sheet, and still have room after. */
  #prospect() {
    const [id] = this.chosen;
    const column = new Column(this.turn, this.spec);
    const next = this.#successor(id);
    for (const move of this.moves.slice(0, next ? this.moves.indexOf(next) : undefined)) {
      this.#carryOut(column, move);
    }
    const walker = column.walker(id);
    const soFar = this.#onward ? this.#moveOf(id)?.walk : undefined;
    const walks = walker.reach(soFar);
    for (const hex of soFar ? [] : this.#halts(walker)) {
      if (!walks.has(hex)) walks.set(hex, { leap: true });
    }
    const { crowd } = this.pad.plan;
    const astray = this.#astray(id, crowd);
    const noEnd = (hex) => crowd.noRoom(walker.unit, hex) || astray(hex);
    for (const hex of [...walks.keys()].filter(noEnd)) walks.delete(hex);
    return { walker, walks, next, whyNot: (hex) => noEnd(hex) || walker.whyNot(hex) };
  }

  click(hex, unit) {
    const [id] = this.chosen;
    const prospect = id && this.#prospect();
    const here = id && this.pad.plan.crowd.at.get(id) === hex;
    if (prospect?.walks?.has(hex) && !here) return this.#send(id, hex, prospect);
    if (unit && unit.id === id) return this.letGo();
    if (unit && this.spec.movers[unit.id]) return this.#choose(unit.id);
    if (prospect) return this.pad.tell(prospect.whyNot(hex));
    if (unit) this.pad.tell(this.spec.idle[unit.id] ?? say("not-yours", { unit: unit.id }));
  }

  #choose(id) {
    this.chosen = [id];
    this.#onward = false;
  }

  #send(id, hex, { walker, walks, next }) {
    const [earlier, { phrases }] = [this.#moveOf(id), this.spec];
    const via = this.#onward && earlier ? earlier.hexes : [];
    const [phrase] = walks.get(hex).leap
      ? [walker.mover.leap.phrase]
      : phrases[via.length ? "via" : "to"];
    const stays = hex === walker.origin && !via.length;
    const sentRound = this.taken.filter(
      ({ option }) => walker.mover.options.includes(option) || option.units.includes(id),
    );
    this.letGo();
    this.pad.rewrite({
      drop: [earlier ?? [], sentRound].flat().map((each) => each.line),
      add: stays ? [] : [writePhrase(phrase, { unit: id, hexes: via, hex })],
      before: next?.line,
    });
  }

  takeBack() {
    const drop = this.moves.filter((move) => this.chosen.includes(move.unit));
    this.letGo();
    this.pad.rewrite({ drop: drop.map((move) => move.line) });
  }

  idlers() {
    return Object.keys(this.spec.movers).filter((id) => !this.#moveOf(id));
  }

  lights() {
    if (!this.chosen.length) return [];
    const { walker, walks } = this.#prospect();
    return [...walks].map(([hex, { spent, leap }]) => ({
      hex,
      style: walker.gait.stops.includes(hex) ? "stop" : "reach",
      label: leap ? "" : this.#points(spent),
    }));
  }

  #points(cost) {
    return String(cost / this.spec.scale).replace(/^0\.5$|\.5$/, "½");
  }

  panel() {
    const { crowd } = this.pad.plan;
    const outside = Object.keys(this.spec.movers).filter((id) => !crowd.at.has(id));
    const pick = (id) => this.pad.act(() => this.pad.takeInHand(id));
    return [
      this.chosen.map((id) => this.#card(id)),
      outside.length > 0 && [
        html("h3", {}, say("waiting")),
        choices(outside.map((id) => button(id, () => pick(id), this.chosen.includes(id)))),
      ],
      this.switches(this.spec.options, this.taken, ({ units }) =>
        units.flatMap((id) => this.#moveOf(id)?.line ?? []),
      ),
    ];
  }

  #card(id) {
    const [{ allowance, note, options }, move] = [this.spec.movers[id], this.#moveOf(id)];
    const goOn = () => this.pad.act(() => (this.#onward = !this.#onward));
    const points = { has: this.#points(allowance), spent: this.#points(move?.walk.spent ?? 0) };
    const rivals = () => [move ?? [], this.taken.filter((t) => options.includes(t.option))].flat();
    return [
      this.pad.describe(id),
      html("p", {}, say(move ? "points-spent" : "points", points), " ", note),
      choices(
        move && move.how !== "leap" && button(say("go-on"), goOn, this.#onward),
        move && button(say("take-back"), () => this.takeBack()),
        button(say("let-go"), () => this.pad.act(() => this.letGo())),
      ),
      this.switches(options, this.taken, () => rivals().map((each) => each.line)),
    ];
  }
}
