// Standing orders: choose whom they are for, then what they are to do.

import { html, menu } from "./dom.js";
import { say } from "./given.js";
import { sameWords, writePhrase } from "./phrases.js";
import { linesIn } from "./sheet.js";
import { Tool } from "./tool.js";

export class StandingTool extends Tool {
  #subject;
  /** An instruction that waits for a click to fill its slot. */
  #pending;

  read(plan) {
    this.lines = linesIn(plan.lines, "standing");
  }

  click(hex, unit) {
    const own = unit?.side === this.turn.seat;
    if (this.#pending)
      return this.#give(this.#pending, { hex, target: unit && !own ? unit.id : hex });
    this.#address(own && !this.chosen.includes(unit.id) ? unit.id : hex);
  }

  #address(subject) {
    this.letGo();
    this.#subject = subject;
    this.chosen = this.turn.units.has(subject) ? [subject] : [];
  }

  letGo() {
    super.letGo();
    this.#subject = undefined;
    this.#pending = undefined;
  }

  #instructionIn({ text }) {
    const [subject, words] = text.split(/:(.*)/);
    if (!words || !sameWords(subject, this.#subject)) return undefined;
    return this.spec.instructions.find((each) => this.turn.reader.read([each.words], words));
  }

  /** A new instruction takes the place of the subject's last on the same topic. */
  #give(instruction, slots) {
    this.#pending = undefined;
    const drop = this.lines.filter(
      (line) => this.#instructionIn(line)?.topic === instruction.topic,
    );
    const text = `${this.#subject}: ${writePhrase(instruction.words, slots)}`;
    this.pad.rewrite({ drop, add: [text], secret: true });
  }

  #pick(instruction) {
    if (instruction.words.includes("{")) this.#pending = instruction;
    else this.#give(instruction, {});
  }

  takeBack() {
    const drop = this.#subject ? this.lines.filter((line) => this.#instructionIn(line)) : [];
    this.pad.rewrite({ drop });
  }

  lights() {
    return this.turn.hexes.has(this.#subject) ? [{ hex: this.#subject, style: "able" }] : [];
  }

  panel() {
    const formations = Object.keys(this.spec.subjects).filter((name) => !this.turn.units.has(name));
    const address = ({ label }) => this.pad.act(() => this.#address(label));
    const replace = (options, { line }) => {
      const drop = this.lines.filter(({ text }) => options.some((o) => sameWords(o.line, text)));
      this.pad.rewrite({ drop, add: [line], secret: true });
    };
    return [
      menu(
        say("formation"),
        formations.map((label) => ({ label })),
        address,
      ),
      this.#subject && html("h3", {}, say("orders-for", { subject: this.#subject })),
      this.#pending ? html("p", { class: "prompt" }, say("click-slot")) : this.#menus(),
      html("h3", {}, say("orders-in-general")),
      Object.entries(this.spec.general).map(([topic, options]) =>
        menu(topic, options, (option) => replace(options, option)),
      ),
    ];
  }

  #menus() {
    if (!this.#subject) return [];
    const tags = this.spec.subjects[this.#subject];
    const fitting = this.spec.instructions
      .filter(({ needs }) => !needs || !tags || tags.includes(needs))
      .map((each) => ({ ...each, label: each.words.replace(/\{\w+\}/, say("slot")) }));
    return [...new Set(fitting.map((each) => each.topic))].map((topic) => {
      const entries = fitting.filter((each) => each.topic === topic);
      return menu(topic, entries, (instruction) => this.pad.act(() => this.#pick(instruction)));
    });
  }
}
