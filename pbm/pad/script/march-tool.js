// Moving: click a unit, then a hex.

import { Column } from "./column.js";
import { button, choices, html } from "./dom.js";
import { cannotForce, forcedTerms, Party, writeForced } from "./forcing.js";
import { say } from "./given.js";
import { cannotMove, carryOut, leapsOf, readMove } from "./moves.js";
import { openBy } from "./passages.js";
import { writePhrase } from "./phrases.js";
import { Walker } from "./reach.js";
import { Tool } from "./tool.js";
import { within } from "./zones.js";

const STAGES = ["before", "instead", "after"];

/** A unit may have a line at each stage. A march is at the middle one. */
function stageOf({ passages }) {
  return STAGES.indexOf(passages?.[0].when ?? "instead");
}

export class MarchTool extends Tool {
  /** Whether the next click extends the chosen unit's move, and does not replace it. */
  #onward = false;
  /** How the units in hand are to go: `{}` for a march, or `{forced}`, or `{passages}`. */
  #means = {};

  read(plan) {
    const { movers, options, before } = this.spec;
    const all = [...options, ...Object.values(movers).flatMap((mover) => mover.options)];
    this.taken = plan.claimOptions(this, all);
    this.moves = plan.claim(this, (text) => readMove(this.turn, this.spec, text));
    for (const [id, path] of Object.entries(before)) {
      plan.arrows.push({ hexes: [this.turn.units.get(id).hex, ...path], style: "ordained" });
    }
    const column = new Column(this.turn, this.spec);
    for (const move of this.moves) {
      const origin = column.crowd.at.get(move.unit);
      move.walk = carryOut(column, move);
      this.#show(plan, move, origin);
    }
    Object.assign(plan, { crowd: column.crowd, marks: column.marks });
    for (const note of new Set(column.upsets.values())) plan.doubt(note);
    for (const [id, { due }] of Object.entries(movers)) {
      if (due && !column.moved.has(id)) plan.doubt(due);
    }
    this.#checkBounds(plan, column);
  }

  #show(plan, { walk, line, passages }, origin) {
    if (walk.fault) plan.fault(walk.fault, line, origin);
    if (walk.doubt) plan.doubt(walk.doubt, line, origin);
    const style = passages || walk.extra ? "carried" : "move";
    plan.arrows.push({ hexes: [origin ?? [], walk.path].flat(), style });
    for (const hex of walk.overran?.hexes ?? []) plan.rings.push({ hex, style: "shelled" });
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
    const near = within(this.turn, [crowd.at.get(tether.to)], tether.within);
    return (hex) => (near.has(hex) ? "" : `${id}: ${tether.note}`);
  }

  #movesOf(id, stage = 0) {
    return this.moves.filter((move) => move.units.includes(id) && stageOf(move) >= stage);
  }

  #moveOf(id) {
    return this.#movesOf(id).find((move) => stageOf(move) === stageOf({}));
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
      this.#movesOf(id, stageOf(this.#means))[0] ??
      known.find((move) => inGroup(move) && later(move)) ??
      (lastOfGroup < 0
        ? known.find((move) => later(move) && movers[move.unit].rank > 1)
        : known[lastOfGroup + 1])
    );
  }

  /** The units as they stand before a move, or else after them all. */
  #before(next) {
    const column = new Column(this.turn, this.spec);
    for (const move of this.moves.slice(0, next ? this.moves.indexOf(next) : undefined)) {
      carryOut(column, move);
    }
    return column;
  }

  /** Where the chosen units can go at their line's place in the sheet, and still have room after. */
  #prospect() {
    const [[id], { crowd }] = [this.chosen, this.pad.plan];
    const next = this.#successor(id);
    const column = this.#before(next);
    const walker = this.#means.forced ? new Party(column, this.chosen) : new Walker(column, id);
    const held = column.moved.has(id) && say("stays", { unit: id });
    const walks = held ? new Map() : this.#walks(walker);
    const astray = this.#astray(id, crowd);
    const noEnd = (hex) => held || walker.noRoom(hex, crowd) || astray(hex) || walker.noRoom(hex);
    for (const hex of [...walks.keys()].filter(noEnd)) walks.delete(hex);
    return { walker, walks, next, noEnd };
  }

  #walks(walker) {
    const [{ passages, forced }, { id }] = [this.#means, walker.unit];
    if (passages) {
      const hexes = passages.flatMap((passage) => openBy(walker.column, id, passage));
      return new Map(hexes.map((hex) => [hex, { phrase: passages[0].phrase }]));
    }
    const soFar = this.#onward ? this.#moveOf(id)?.walk : undefined;
    const walks = walker.reach(soFar);
    for (const hex of soFar ? [] : leapsOf(walker)) {
      if (!walks.has(hex)) walks.set(hex, { phrase: walker.mover.leap.phrase });
    }
    if (!forced) return walks;
    const tried = [...walks].map(([hex, { path, spent }]) => [
      hex,
      { spent, extra: walker.extra(path) },
    ]);
    return new Map(tried.filter(([, { extra }]) => extra >= 0));
  }

  click(hex, unit) {
    const [id] = this.chosen;
    const prospect = id && this.#prospect();
    const here = id && this.pad.plan.crowd.at.get(id) === hex;
    if (prospect?.walks?.has(hex) && !here) return this.#send(hex, prospect);
    const trusted = id && !here && this.#means.passages?.find((p) => p.perhaps.includes(hex));
    if (trusted && !(prospect.noEnd(hex) || prospect.walker.barred(hex)) && this.moves.length) {
      return this.#send(hex, { ...prospect, walks: new Map([[hex, trusted]]) });
    }
    if (unit && unit.id === id) return this.letGo();
    if (unit && this.spec.movers[unit.id]) return this.#choose(unit.id);
    if (prospect) return this.pad.tell(prospect.noEnd(hex) || prospect.walker.whyNot(hex));
    if (unit) this.pad.tell(cannotMove(this.spec, unit.id));
  }

  /** It goes by the means of its line. One that has no other way on to the map takes a passage. */
  #choose(id) {
    const [move, { first, gates }] = [this.#moveOf(id), this.spec.movers[id]];
    const stranded = !(first || gates.length || this.turn.units.get(id).hex);
    const [entrance] = stranded && !this.#movesOf(id).length ? this.#passages(id) : [];
    const passages = move?.hexes.length ? move.passages : entrance;
    this.#goBy({ forced: move?.forced, passages }, move?.units ?? [id]);
  }

  #goBy(means, ids) {
    this.chosen = ids;
    this.#means = means;
    this.#onward = false;
  }

  /** A unit's passages, in a list for each phrase. */
  #passages(id) {
    const { passages = [] } = this.spec.movers[id];
    const phrases = new Set(passages.map(({ phrase }) => phrase));
    return [...phrases].map((phrase) => passages.filter((each) => each.phrase === phrase));
  }

  #send(hex, { walker, walks, next }) {
    const [ids, means, { phrases, forcing }] = [this.chosen, this.#means, this.spec];
    const [[id], earlier] = [ids, this.#moveOf(ids[0])];
    const via = this.#onward && earlier ? earlier.hexes : [];
    const how = via.length ? "via" : "to";
    const line = means.forced
      ? writeForced(forcing, { how, units: ids, hexes: [...via, hex], forced: {} })
      : writePhrase(walks.get(hex).phrase ?? phrases[how][0], { unit: id, hexes: via, hex });
    const stays = hex === walker.origin && !via.length;
    const sentRound = this.taken.filter(
      ({ option }) => walker.mover.options.includes(option) || option.units.includes(id),
    );
    const edit = this.#release(ids, stageOf(means));
    edit.drop.push(...sentRound.map((each) => each.line));
    // A forced march stays in hand, since its terms are still to be chosen.
    this.#goBy({ forced: means.forced }, means.forced ? ids : []);
    this.pad.rewrite({ ...edit, add: stays ? [] : [line], before: next?.line });
  }

  /** The changes that take some units out of their lines, from a stage on. */
  #release(ids, stage = 0) {
    const edit = { drop: [], change: new Map() };
    for (const move of new Set(ids.flatMap((id) => this.#movesOf(id, stage)))) {
      const units = move.units.filter((id) => !ids.includes(id));
      if (!units.length) edit.drop.push(move.line);
      else edit.change.set(move.line, writeForced(this.spec.forcing, { ...move, units }));
    }
    return edit;
  }

  takeBack() {
    const edit = this.#release(this.chosen);
    this.letGo();
    this.pad.rewrite(edit);
  }

  idlers() {
    const { movers } = this.spec;
    const overran = this.moves.flatMap(({ battle }) => battle?.units ?? []);
    const idle = (id) => !(this.#movesOf(id, 1).length || overran.includes(id));
    return Object.keys(movers).filter((id) => idle(id) && !movers[id].heading);
  }

  lights() {
    if (!this.chosen.length) return [];
    const { walker, walks } = this.#prospect();
    return [...walks].map(([hex, { spent, phrase, extra }]) => ({
      hex,
      style: walker.stopsIn(hex) ? "stop" : "reach",
      label: extra ? `+${extra}` : phrase ? "" : this.#points(spent),
    }));
  }

  #points(cost) {
    return String(cost / this.spec.scale).replace(/^0\.5$|\.5$/, "½");
  }

  panel() {
    const overruns = this.moves.filter((move) => move.battle);
    const undo = ({ line }) => button(line.text, () => this.pad.rewrite({ drop: [line] }), true);
    return [
      this.chosen.length > 0 && this.#card(this.chosen[0]),
      this.#outside(),
      overruns.length > 0 && choices(overruns.map(undo)),
      this.switches(this.spec.options, this.taken, ({ units }) =>
        units.flatMap((id) => this.#moveOf(id)?.line ?? []),
      ),
    ];
  }

  /** A button for each unit that is off the map. */
  #outside() {
    const { movers } = this.spec;
    const ids = Object.keys(movers).filter((id) => !this.pad.plan.crowd.at.has(id));
    const heading = (id) =>
      movers[id].heading || say(this.turn.units.get(id).hex ? "departed" : "waiting");
    const pick = (id) =>
      button(id, () => this.pad.act(() => this.pad.takeInHand(id)), this.chosen.includes(id));
    return [...new Set(ids.map(heading))].map((title) => [
      html("h3", {}, title),
      choices(ids.filter((id) => heading(id) === title).map(pick)),
    ]);
  }

  #card(id) {
    const [{ allowance, note, options }, move] = [this.spec.movers[id], this.#moveOf(id)];
    const { forced, passages } = this.#means;
    const goOn = () => this.pad.act(() => (this.#onward = !this.#onward));
    const points = { has: this.#points(allowance), spent: this.#points(move?.walk.spent ?? 0) };
    const rivals = () => [move ?? [], this.taken.filter((t) => options.includes(t.option))].flat();
    const marched = move?.how && move.how !== "leap";
    return [
      this.chosen.map((each) => this.pad.describe(each)),
      html("p", {}, say(move?.how ? "points-spent" : "points", points), " ", note),
      this.#otherMeans(id),
      passages?.map((passage) => html("p", {}, passage.note)),
      forced && this.#forcing(id, move),
      choices(
        marched && !passages && button(say("go-on"), goOn, this.#onward),
        this.#movesOf(id).length > 0 && button(say("take-back"), () => this.takeBack()),
        button(say("let-go"), () => this.pad.act(() => this.letGo())),
      ),
      this.switches(options, this.taken, () => rivals().map((each) => each.line)),
    ];
  }

  #otherMeans(id) {
    const [{ forcing, movers }, { forced, passages }] = [this.spec, this.#means];
    const offer = (label, means, pressed) =>
      button(label, () => this.pad.act(() => this.#goBy(pressed ? {} : means, [id])), pressed);
    const byPassage = (list) =>
      list[0].leaves
        ? this.#departure(id, list)
        : offer(list[0].label, { passages: list }, passages?.[0] === list[0]);
    const buttons = [
      movers[id].forces && offer(forcing.label, { forced: {} }, Boolean(forced)),
      ...this.#passages(id).map(byPassage),
    ];
    return buttons.some(Boolean) && choices(buttons);
  }

  /** The switch for passages that leave the map, if the unit is where it could take one. */
  #departure(id, passages) {
    const [[{ label, note, phrase }], stage] = [passages, stageOf({ passages })];
    const taken = this.#movesOf(id).find((move) => move.passages?.[0] === passages[0]);
    if (taken) return button(label, () => this.pad.rewrite({ drop: [taken.line] }), true);
    const [next] = this.#movesOf(id, stage);
    const column = this.#before(next);
    const ports = passages.flatMap((each) => [...openBy(column, id, each), ...each.perhaps]);
    const leave = () =>
      this.pad.act(() => {
        const add = [writePhrase(phrase, { unit: id })];
        this.letGo();
        this.pad.rewrite({ ...this.#release([id], stage), add, before: next?.line });
        this.pad.tell(note);
      });
    return ports.includes(column.crowd.at.get(id)) && button(label, leave, false);
  }

  #forcing(id, move) {
    const { forcing, movers } = this.spec;
    const column = this.#before(this.#successor(id));
    const stack = column.crowd.in(column.crowd.at.get(id)).map((unit) => unit.id);
    const free = (unit) =>
      movers[unit] && !column.moved.has(unit) && !cannotForce(column, unit, id);
    const amend = (changes) =>
      this.pad.rewrite({ change: [[move.line, writeForced(forcing, { ...move, ...changes })]] });
    const flip = (unit) => {
      const others = this.chosen.filter((each) => each !== unit);
      this.chosen = others.length < this.chosen.length ? others : [...others, unit];
      if (!move?.forced) return;
      const edit = this.#release([unit]);
      edit.change.set(move.line, writeForced(forcing, { ...move, units: this.chosen }));
      this.pad.rewrite(edit);
    };
    const companion = (unit) =>
      button(
        say("with", { unit }),
        () => this.pad.act(() => flip(unit)),
        this.chosen.includes(unit),
      );
    return [
      choices(stack.filter((unit) => unit !== id && free(unit)).map(companion)),
      move?.forced
        ? forcedTerms(forcing, move, (forced) => amend({ forced }))
        : html("p", {}, forcing.note),
    ];
  }
}
