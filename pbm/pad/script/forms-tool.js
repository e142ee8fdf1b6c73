// Forms that each write a line, and things of the seat's that have a switch for each use.

import { askFor } from "./asking.js";
import { button, choices } from "./dom.js";
import { sameWords, writePhrase } from "./phrases.js";
import { linesIn } from "./sheet.js";
import { Tool } from "./tool.js";

/** It claims no line, so that each new one goes last, and they are played as they were given. */
export class FormsTool extends Tool {
  read(plan) {
    this.lines = linesIn(plan.lines, "order");
    for (const thing of this.spec.things ?? []) {
      if (thing.lacking && !this.#taken(thing).length) plan.notes.push({ text: thing.lacking });
    }
  }

  #taken({ options }) {
    return options.flatMap((option) =>
      this.lines
        .filter(({ text }) => sameWords(text, option.line))
        .map((line) => ({ option, line })),
    );
  }

  formButtons() {
    const fillIn = (form) =>
      askFor(form, this.lines, {}, (slots) =>
        this.pad.rewrite({ add: [writePhrase(form.phrase, slots)] }),
      );
    return choices(this.spec.forms.map((form) => button(form.title, () => fillIn(form))));
  }

  panel() {
    const things = this.spec.things.map((thing) => this.thing(thing, this.#taken(thing)));
    return [this.formButtons(), things];
  }
}
