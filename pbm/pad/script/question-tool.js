// Set-up, retreats and other open decisions: choose an answer, or click a unit and then a hex.

import { Crowd } from "./crowd.js";
import { button, choices } from "./dom.js";
import { say } from "./given.js";
import { writePhrase } from "./phrases.js";
import { Tool } from "./tool.js";

export class QuestionTool extends Tool {
  read(plan) {
    const { options, sendings, placing, hexes, things = [], tentative } = this.spec;
    this.taken = plan.claimOptions(this, options);
    this.answers = things.map((thing) => [thing, plan.claimOptions(this, thing.options)]);
    this.sent = plan.claim(this, (text) => this.#understand(text));
    const crowd = this.#without();
    for (const [index, { unit, hex, ranked, line }] of this.sent.entries()) {
      const again = this.sent.findIndex((each) => each.unit === unit) < index;
      const fault = again ? say("ordered-twice", { unit }) : this.#whyNot(unit, hex, crowd);
      if (fault) {
        if (tentative) plan.notes.push({ text: say("perhaps", { text: fault }), line, hex });
        else plan.fault(fault, line, hex);
        continue;
      }
      crowd.put(unit, hex);
      if (placing) plan.crowd.put(unit, hex);
      for (const choice of placing ? [] : ranked) {
        plan.arrows.push({ hexes: [this.turn.units.get(unit).hex, choice], style: "sent" });
      }
    }
    if (placing) this.#checkPlaces(plan, Object.keys(sendings));
    plan.rings.push(...hexes.map((hex) => ({ hex, style: "battle" })));
  }

  #understand(text) {
    const { sendings, joiner } = this.spec;
    const phrases = [...new Set(Object.values(sendings).map((each) => each.phrase))];
    const words = text.split(" ").filter((word) => word.toLowerCase() !== joiner);
    const { unit, hex, hexes = [hex] } = this.turn.reader.read(phrases, words.join(" ")) ?? {};
    return sendings[unit] && { unit, hex: hexes[0], ranked: hexes };
  }

  /** The map before anyone is sent. Units that are being placed have no claim to their hexes. */
  #without() {
    const { placing, sendings } = this.spec;
    const { at } = Crowd.asReported(this.turn);
    return new Crowd(
      this.turn,
      [...at].filter(([id]) => !(placing && sendings[id])),
    );
  }

  #whyNot(id, hex, crowd) {
    const legal = this.spec.sendings[id].hexes.includes(hex);
    return legal ? crowd.noRoom(this.turn.units.get(id), hex) : say("not-there", { unit: id, hex });
  }

  #checkPlaces(plan, ids) {
    const { crowd } = plan;
    for (const unit of ids.filter((id) => !this.#sendingOf(id))) {
      const hex = crowd.at.get(unit);
      if (!crowd.noRoom(this.turn.units.get(unit), hex)) continue;
      plan.notes.push({ text: say("displaced", { unit, hex }), hex });
      plan.rings.push({ hex, style: "due", label: "!" });
    }
    for (const { units, least, note } of this.spec.covers) {
      const filled = new Set(units.map((id) => crowd.at.get(id)));
      if (filled.size < least && units.some((id) => this.#sendingOf(id))) plan.fault(note);
    }
  }

  #sendingOf(id) {
    return this.sent.find((each) => each.unit === id);
  }

  /** Why the unit in hand cannot go to a hex, once the others have gone to theirs. */
  #judge() {
    const [[id], crowd] = [this.chosen, this.#without()];
    for (const { unit, hex } of this.sent) if (unit !== id) crowd.put(unit, hex);
    return (hex) => this.#whyNot(id, hex, crowd);
  }

  click(hex, unit) {
    const [id] = this.chosen;
    const here = id && this.pad.plan.crowd.at.get(id) === hex;
    const refusal = id && this.#judge()(hex);
    if (id && !refusal && !here) return this.#send(id, hex);
    if (unit && unit.id === id) return this.letGo();
    if (unit && this.spec.sendings[unit.id]) this.chosen = [unit.id];
    else if (refusal || unit) this.pad.tell(refusal || say("not-asked", { unit: unit.id }));
  }

  /** Where choices are ranked, a new one comes last. */
  #send(id, hex) {
    const [earlier, { sendings, joiner }] = [this.#sendingOf(id), this.spec];
    const hexes = [...new Set([...(earlier?.ranked ?? []), hex])].join(` ${joiner} `);
    this.letGo();
    this.pad.rewrite({
      drop: [earlier ?? [], this.taken].flat().map((each) => each.line),
      add: [writePhrase(sendings[id].phrase, { unit: id, hex, hexes })],
      before: earlier?.line,
    });
  }

  takeBack() {
    const drop = this.sent.filter((each) => this.chosen.includes(each.unit));
    this.letGo();
    this.pad.rewrite({ drop: drop.map((each) => each.line) });
  }

  idlers() {
    return Object.keys(this.spec.sendings).filter((id) => !this.#sendingOf(id));
  }

  lights() {
    const [[id], { crowd }] = [this.chosen, this.pad.plan];
    if (!id) {
      const asked = this.spec.placing ? [] : this.idlers();
      return asked.map((each) => ({ hex: crowd.at.get(each), style: "able" }));
    }
    const whyNot = this.#judge();
    const open = this.spec.sendings[id].hexes.filter((hex) => !whyNot(hex));
    return open.map((hex) => ({ hex, style: "reach" }));
  }

  panel() {
    const { options, most } = this.spec;
    const displaced = () => [...this.sent, ...this.taken.slice(0, 1 - most || undefined)];
    return [
      this.chosen.map((id) => [
        this.pad.describe(id),
        choices(
          this.#sendingOf(id) && button(say("take-back"), () => this.takeBack()),
          button(say("let-go"), () => this.pad.act(() => this.letGo())),
        ),
      ]),
      this.switches(options, this.taken, () => displaced().map((each) => each.line)),
      this.answers.map((answer) => this.thing(...answer)),
    ];
  }
}
