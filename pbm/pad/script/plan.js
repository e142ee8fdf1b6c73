// What the sheet comes to: which tool understands each line, what is wrong, and what to draw.

import { Crowd } from "./crowd.js";
import { say } from "./given.js";
import { sameWords } from "./phrases.js";
import { linesIn, readLines, slipIn } from "./sheet.js";

export class Plan {
  owners = new Map();
  /** `{text, line, hex, grave}`. A grave one would have the sheet refused. */
  notes = [];
  /** `{hexes, style}` */
  arrows = [];
  /** `{hex, style, label}` */
  rings = [];

  constructor(turn, text) {
    this.text = text;
    this.lines = readLines(text);
    this.crowd = Crowd.asReported(turn);
    for (const line of this.lines.filter(slipIn)) this.fault(slipIn(line), line);
  }

  /** The public orders that no tool has yet taken for its own. */
  unread() {
    return linesIn(this.lines, "order").filter((line) => !line.word && !this.owners.has(line));
  }

  /** Gives `tool` each unread line of which `read` makes something, and returns those things. */
  claim(tool, read) {
    return this.unread().flatMap((line) => {
      const meaning = read(line.text);
      if (meaning) this.owners.set(line, tool);
      return meaning ? { ...meaning, line } : [];
    });
  }

  /** Each of the `options` that is on the sheet, with its `line` there. */
  claimOptions(tool, options) {
    const read = (text) => options.find((option) => sameWords(option.line, text));
    return this.claim(tool, (text) => read(text) && { option: read(text) });
  }

  fault(text, line, hex) {
    this.notes.push({ text, line, hex, grave: true });
  }

  /** Called when every tool has read the sheet. */
  close() {
    const unread = [
      ...this.unread().filter((line) => !slipIn(line)),
      ...linesIn(this.lines, "hidden"),
    ];
    for (const line of unread) this.notes.push({ text: say("unread"), line });
  }
}
