// The sheet's text, with its history. The text is the only truth: the map is drawn from it.

import { keep, recall } from "./storage.js";

// Keystrokes closer together than this are undone as one.
const PAUSE_MS = 1000;

export class Draft {
  #name;
  #past = [];
  #future = [];
  #typedAt = 0;
  kept = true;

  constructor(name, fresh) {
    this.#name = `draft/${name}`;
    this.text = recall(this.#name) ?? fresh;
    this.#past = [recall(`${this.#name}/before`) ?? []].flat();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  set(text, typed = false) {
    if (text === this.text) return;
    if (!typed || Date.now() - this.#typedAt > PAUSE_MS) this.#past.push(this.text);
    this.#typedAt = typed ? Date.now() : 0;
    this.#future = [];
    this.#become(text.replace(/\r\n|[\r\v\x85\u2028\u2029]/g, "\n"));
  }

  /** `changes` maps a row to its new text, or to null. `added` rows go in before row `at`. */
  edit(changes, added, at) {
    const rows = this.text.replace(/\n$/, "").split("\n");
    for (const [row, text] of changes) rows[row] = text;
    rows.splice(at, 0, ...added);
    this.set(`${rows.filter((row) => row !== null).join("\n")}\n`);
  }

  catchUp() {
    const kept = recall(this.#name) ?? this.text;
    if (kept !== this.text) this.#past.push(this.text);
    this.text = kept;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.text);
    this.#typedAt = 0;
    this.#become(from.pop());
  }

  #become(text) {
    this.text = text;
    // So that the last change can be undone after a reload too.
    keep(`${this.#name}/before`, this.#past.at(-1) ?? text);
    this.kept = keep(this.#name, text);
  }
}
