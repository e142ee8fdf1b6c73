// What every tool does: it reads its own lines, answers clicks by rewriting them, and shows both.

import { button, choices, html } from "./dom.js";

export class Tool {
  /** The ids of the units that the player has in hand. */
  chosen = [];
  /** Whether, with a unit in hand, the map is darkened but for the tool's lights. */
  veils = true;

  constructor(pad, spec) {
    this.pad = pad;
    this.turn = pad.turn;
    this.spec = spec;
  }

  /** Takes the tool's lines from a new plan, and adds to it what they come to. */
  read(_plan) {}

  /** `unit` is the one that was clicked in the hex, if any was. */
  click(_hex, _unit) {}

  /** Takes back the orders of the units in hand. */
  takeBack() {}

  letGo() {
    this.chosen = [];
  }

  /** The units that the tool can take in hand, and that have no order from it yet. */
  idlers() {
    return [];
  }

  /** Hexes to light up, as `{hex, style, label}`. */
  lights() {
    return [];
  }

  panel() {
    return [];
  }

  /** Switches for whole lines. `taken` is what `Plan.claimOptions` found of them. */
  switches(options, taken, displaced = () => []) {
    const flip = (option, line) =>
      line
        ? this.pad.rewrite({ drop: [line] })
        : this.pad.rewrite({ drop: displaced(option), add: [option.line] });
    const buttons = options.map((option) => {
      const line = taken.find((each) => each.option.line === option.line)?.line;
      return button(option.label, () => flip(option, line), Boolean(line));
    });
    return buttons.length > 0 && choices(buttons);
  }

  /** A switch that is one too many for a thing displaces the first of its lines. */
  thing({ about, options, most = 1 }, taken) {
    const displaced = () => taken.slice(0, 1 - most || undefined).map((each) => each.line);
    const switches = this.switches(options, taken, displaced);
    return html("div", { class: "thing" }, html("p", {}, about), switches);
  }
}
