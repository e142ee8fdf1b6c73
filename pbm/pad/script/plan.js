// What the sheet comes to: which tool understands each line, what is wrong, and what to draw.

import { Crowd } from "./crowd.js";
import { say } from "./given.js";
import { sameWords } from "./phrases.js";
import { linesIn, readLines, slipIn } from "./sheet.js";

/**
 * What moves leave for the battles to reckon with: why some units are `spent`, the `helpers` that
 * have served, and the `gambles`, which are where they are only if the dice allow.
 */
export function noMarks() {
  return { spent: new Map(), helpers: new Set(), gambles: new Set() };
}

export class Plan {
  owners = new Map();
  /** `{text, line, hex, grave}`. A grave one would have the sheet refused. */
  notes = [];
  /** `{hexes, style}` */
  arrows = [];
  /** `{hex, style, label}` */
  rings = [];
  marks = noMarks();
  /** Whether some line may do what the pad cannot foresee. */
  doubted = false;

  constructor(turn, text) {
    this.text = text;
    this.lines = readLines(text);
    this.crowd = Crowd.asReported(turn);
    for (const [hex, label] of Object.entries(turn.signs ?? {})) {
      this.rings.push({ hex, label, style: "sign" });
    }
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

  doubt(text, line, hex) {
    this.notes.push({ text, line, hex });
    this.doubted = true;
  }

  /** Called when every tool has read the sheet. */
  close() {
    const unread = [
      ...this.unread().filter((line) => !slipIn(line)),
      ...linesIn(this.lines, "hidden"),
    ];
    for (const line of unread) this.notes.push({ text: say("unread"), line });
    const { cautious, sequels } = this.crowd.turn;
    const upsets = ({ text }) => !sequels.includes(text.toLowerCase().split(" ")[0]);
    this.doubted ||= cautious && unread.some(upsets);
    if (this.doubted) this.#leaveToTheReferee();
  }

  /** Faults of the header and of envelopes do not depend on the map, and so they stand. */
  #leaveToTheReferee() {
    for (const note of this.notes.filter(({ grave, inHeader }) => grave && !inHeader)) {
      if (note.line && !this.owners.has(note.line)) continue;
      Object.assign(note, { grave: false, text: say("perhaps", note) });
    }
    for (const ring of this.rings.filter(({ style, label }) => style === "battle" && label)) {
      ring.label = ring.label.replace(/\??$/, "?");
    }
  }
}
