// Forms that each write a line, and things of the seat's that have a switch for each use.

import { askFor } from "./asking.js";
import { button, choices, html } from "./dom.js";
import { sameWords, writePhrase } from "./phrases.js";
import { linesIn } from "./sheet.js";
import { Tool } from "./tool.js";

/** It claims no line, so that each new one goes last, and they are played as they were given. */
export class FormsTool extends Tool {
  read(plan) {
    this.lines = linesIn(plan.lines, "order");
  }

  formButtons() {
    const fillIn = (form) =>
      askFor(form, this.lines, {}, (slots) =>
        this.pad.rewrite({ add: [writePhrase(form.phrase, slots)] }),
      );
    return choices(this.spec.forms.map((form) => button(form.title, () => fillIn(form))));
  }

  panel() {
    const thing = ({ about, options }) => {
      const taken = options.flatMap((option) =>
        this.lines
          .filter(({ text }) => sameWords(text, option.line))
          .map((line) => ({ option, line })),
      );
      const switches = this.switches(options, taken, () => taken.map((each) => each.line));
      return html("div", { class: "thing" }, html("p", {}, about), switches);
    };
    return [this.formButtons(), this.spec.things.map(thing)];
  }
}
