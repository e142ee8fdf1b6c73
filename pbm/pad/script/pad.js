// One turn on the page. Whatever the player does changes the draft, and all is drawn from that.

import { AttackTool } from "./attack-tool.js";
import { Board } from "./board.js";
import { button, byId, choices, fill, html } from "./dom.js";
import { Draft } from "./draft.js";
import { EnvelopesTool } from "./envelopes-tool.js";
import { FireTool } from "./fire-tool.js";
import { FormsTool } from "./forms-tool.js";
import { FreeTool } from "./free-tool.js";
import { given, Refusal, say } from "./given.js";
import { MarchTool } from "./march-tool.js";
import { MarksTool } from "./marks-tool.js";
import { Plan } from "./plan.js";
import { QuestionTool } from "./question-tool.js";
import { checkHeader, headerRows, linesIn } from "./sheet.js";
import { StandingTool } from "./standing-tool.js";

const TOOL_KINDS = {
  march: MarchTool,
  fire: FireTool,
  attack: AttackTool,
  question: QuestionTool,
  marks: MarksTool,
  standing: StandingTool,
  free: FreeTool,
  forms: FormsTool,
  envelopes: EnvelopesTool,
};

function aboutUnit({ about, mark, state }) {
  return [about, mark, state === "hidden" && say("hidden")].filter(Boolean).join(", ");
}

export class Pad {
  #message = "";
  #acting = false;

  constructor(turn) {
    const { game, seat, answers, after, code } = turn;
    this.turn = turn;
    this.header = headerRows({ game, seat, answers, after, code });
    this.fresh = `${[...this.header, "", ...turn.draft].join("\n")}\n`;
    this.draft = new Draft([game, seat, answers || code].join("/"), this.fresh);
    // Against the staff there is nobody to keep a secret from.
    const specs = turn.tools.filter((spec) => !(given.served && spec.kind === "envelopes"));
    this.tools = specs.map((spec) => new TOOL_KINDS[spec.kind](this, spec));
    this.#read();
    // Begin where there is something to do.
    this.tool = this.tools.find((tool) => tool.idlers().length) ?? this.tools[0];
    if (turn.map) {
      this.board = new Board(
        turn,
        (...where) => this.click(...where),
        (hex) => this.#locate(hex),
      );
      this.board.cursor = this.#front();
      this.board.view.centreOn(turn.hexes.get(this.board.cursor));
    }
    this.#draw();
  }

  /** The hex of the seat's unit that is nearest to all the others' units. */
  #front() {
    const { hexes, seat } = this.turn;
    const placed = [...this.turn.units.values()].filter((unit) => unit.hex);
    const asked = this.tool?.spec.hexes?.[0];
    const idlers = this.tool?.idlers() ?? [];
    const own = placed.filter((unit) =>
      idlers.length ? idlers.includes(unit.id) : unit.side === seat,
    );
    const remoteness = ({ hex }) => {
      const { x, y } = hexes.get(hex);
      const far = (unit) =>
        Math.sqrt(Math.hypot(hexes.get(unit.hex).x - x, hexes.get(unit.hex).y - y));
      return placed.reduce((sum, unit) => sum + far(unit), 0);
    };
    const candidates = (own.length ? own : placed).map((unit) => [remoteness(unit), unit]);
    const [[, central] = []] = candidates.sort(([a], [b]) => a - b);
    return asked ?? central?.hex ?? [...hexes.keys()][hexes.size >> 1];
  }

  /** Does something for the player, and then shows the result once. */
  act(action) {
    if (this.#acting) return action();
    this.#acting = true;
    this.#message = "";
    try {
      action();
    } finally {
      this.#acting = false;
      this.#read();
      this.#draw();
    }
  }

  tell(message) {
    this.#message = message;
  }

  /** A click that hits no counter is on the hex's first unit. */
  click(hex, id) {
    const there = this.plan.crowd.in(hex);
    const unit =
      there.find((each) => each.id === id) ?? there.find((each) => each.size) ?? there[0];
    this.board.cursor = hex;
    this.act(() => this.tool?.click(hex, unit));
  }

  use(tool) {
    this.tool.letGo();
    this.tool = tool;
    if (tool.spec.hexes?.length) this.board.reveal(tool.spec.hexes[0]);
  }

  takeInHand(id) {
    const hex = this.plan.crowd.at.get(id);
    this.tool.letGo();
    this.tool.click(hex ?? "", this.plan.crowd.unit(id));
    const shown = hex ?? this.tool.lights()[0]?.hex;
    if (shown) this.board.reveal(shown);
    else this.tell(say("no-way-in", { unit: id }));
  }

  nextUnit() {
    const idlers = this.tool?.idlers() ?? [];
    const next = idlers[(idlers.indexOf(this.tool?.chosen[0]) + 1) % idlers.length];
    if (next) this.takeInHand(next);
    else this.tell(say("no-idlers"));
  }

  /**
   * Drops and changes lines, and adds others: `before` a line, or among the `secret` ones, or else
   * after those of this tool and the tools before it.
   */
  rewrite({ drop = [], change = [], add = [], before, secret }) {
    const { lines, owners } = this.plan;
    const changes = [...drop.map((line) => [line, null]), ...change];
    const [heading] = linesIn(lines, "heading");
    const end = this.draft.text.trimEnd().split("\n").length;
    const rank = (line) => this.tools.indexOf(owners.get(line));
    const later = linesIn(lines, "order").find(
      (line) => rank(line) > this.tools.indexOf(this.tool),
    );
    const last = lines.findLast((line) => line.row < ((later ?? heading)?.row ?? end));
    const afterLast = last ? last.row + (last.part === "header" ? 2 : 1) : 0;
    const next = Math.min(afterLast, (later ?? heading)?.row ?? Infinity);
    const added = secret && !heading ? ["", "standing orders", ...add] : add;
    const at = before?.row ?? (secret ? end : next);
    this.act(() =>
      this.draft.edit(
        changes.map(([line, text]) => [line.row, text]),
        added,
        at,
      ),
    );
    if (add.length) this.#showRow(at + added.length);
  }

  describe(id) {
    const unit = this.plan.crowd.unit(id);
    return html(
      "p",
      { class: "unit" },
      html("b", {}, `${id} ${unit.values}`),
      ` ${aboutUnit(unit)}`,
    );
  }

  /** Puts this turn's header in the place of whatever the draft has. Its orders all stay. */
  mendHeader() {
    const changes = linesIn(this.plan.lines, "header").map((line) => [line.row, null]);
    this.act(() => this.draft.edit(changes, this.header, 0));
  }

  #read() {
    if (this.plan?.text === this.draft.text) return;
    this.plan = new Plan(this.turn, this.draft.text);
    try {
      checkHeader(this.plan.lines, this.turn);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      this.plan.notes.push({ text: failure.message, grave: true, inHeader: true });
    }
    for (const tool of this.tools) tool.read(this.plan);
    if (this.turn.map && !this.turn.free_text) this.plan.close();
  }

  #draw() {
    const { tool, draft } = this;
    const focused = document.activeElement.closest("#tools, #panel") && document.activeElement;
    const tab = (each) =>
      button(each.spec.title, () => this.act(() => this.use(each)), each === tool);
    fill(byId("tools"), this.tools.map(tab));
    fill(
      byId("panel"),
      tool && [
        html("p", { class: "hint" }, tool.spec.hint),
        tool.panel(),
        this.board && this.#stack(),
      ],
    );
    fill(
      byId("notes"),
      this.plan.notes.map((note) => this.#note(note)),
    );
    if (!draft.kept) byId("notes").append(html("li", {}, say("not-kept")));
    byId("message").textContent = this.#message;
    if (byId("sheet").value !== draft.text) byId("sheet").value = draft.text;
    byId("undo").disabled = !draft.canUndo;
    byId("redo").disabled = !draft.canRedo;
    this.board?.draw(this.plan, tool?.lights() ?? [], tool?.chosen ?? [], tool?.veils);
    if (this.board) this.#locate(this.board.cursor);
    if (focused) this.#refocus(focused);
  }

  /** A control that has been drawn again keeps the keyboard's focus. */
  #refocus(old) {
    const name = (control) => control.ariaLabel ?? control.textContent;
    const controls = [...document.querySelectorAll("#tools button, #panel :is(button, select)")];
    (controls.find((each) => name(each) === name(old)) ?? byId("map")).focus({
      preventScroll: true,
    });
  }

  /** The units of a stack as buttons, for a finger that cannot tell them apart on the map. */
  #stack() {
    const hex = this.board.cursor;
    const units = this.plan.crowd.in(hex);
    const pick = ({ id }) => button(id, () => this.click(hex, id), this.tool.chosen.includes(id));
    return units.length > 1 && choices(html("span", {}, say("stack", { hex })), units.map(pick));
  }

  #note({ text, line, hex, grave, inHeader }) {
    const show = () => {
      if (line) this.#showRow(line.row + 1);
      if (this.turn.hexes.has(hex)) this.act(() => this.board.reveal(hex));
    };
    return html(
      "li",
      { class: grave ? "grave" : undefined },
      line ? say("at-line", { line: line.row + 1, order: line.text, text }) : text,
      " ",
      inHeader && button(say("mend-header"), () => this.mendHeader()),
      (line || hex) && button(say("show"), show),
    );
  }

  #showRow(row) {
    const sheet = byId("sheet");
    const show = () => {
      const share = row / sheet.value.split("\n").length;
      sheet.scrollTop = share * sheet.scrollHeight - sheet.clientHeight * 0.7;
    };
    requestAnimationFrame(show);
  }

  #locate(hex) {
    if (!hex) return;
    const units = this.plan.crowd
      .in(hex)
      .map((unit) => `${`${unit.id} ${unit.values}`.trim()}, ${aboutUnit(unit)}`);
    const ground = [this.turn.hexes.get(hex).about, this.turn.map.prizes[hex] ?? []].flat();
    byId("location").textContent = [
      ground[0] ? `${hex}: ${ground.join("; ")}` : hex,
      ...units,
    ].join(" · ");
  }
}
