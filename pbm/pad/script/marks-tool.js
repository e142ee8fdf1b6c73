// Choosing hexes, for things that are no units: click one to mark it, and again to clear it.

import { say } from "./given.js";
import { writePhrase } from "./phrases.js";
import { Tool } from "./tool.js";

export class MarksTool extends Tool {
  read(plan) {
    const { phrase, label, hexes, most } = this.spec;
    this.orders = plan.claim(this, (text) => this.turn.reader.read([phrase], text));
    this.marked = [];
    for (const { line, ...slots } of this.orders) {
      if (slots.hexes) this.marked = [];
      for (const hex of slots.hexes ?? [slots.hex]) {
        if (this.marked.push(hex) > most) plan.fault(say("too-many-marks", { most }), line, hex);
        if (!hexes.includes(hex)) plan.notes.push({ text: say("not-known-open"), line, hex });
      }
    }
    plan.rings.push(...this.marked.map((hex) => ({ hex, style: "marked", label })));
  }

  click(hex) {
    const { hexes, perhaps, most } = this.spec;
    if (this.marked.includes(hex)) return this.#mark(this.marked.filter((each) => each !== hex));
    if (![...hexes, ...perhaps].includes(hex)) return this.pad.tell(say("no-mark", { hex }));
    this.#mark([...this.marked, hex].slice(-most));
  }

  #mark(hexes) {
    const { phrase } = this.spec;
    const lines = hexes.map((hex) => writePhrase(phrase, { hex, hexes }));
    this.pad.rewrite({ drop: this.orders.map(({ line }) => line), add: [...new Set(lines)] });
  }

  takeBack() {
    this.#mark([]);
  }

  lights() {
    return this.spec.hexes.map((hex) => ({ hex, style: "able" }));
  }
}
