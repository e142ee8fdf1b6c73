// Opening a turn, and wiring the page's controls to it.

import { attach } from "./attachments.js";
import { fromBase64, toBase64 } from "./bytes.js";
import { openCommands } from "./commands.js";
import { byId, download, fill, reportingTo } from "./dom.js";
import { unsealingIn } from "./envelopes.js";
import { bytesOf, indexed, isGzipped, readSheet, readTurn } from "./files.js";
import { given, Refusal, say } from "./given.js";
import { listenToKeys } from "./keyboard.js";
import { Pad } from "./pad.js";
import { setUpServed } from "./served.js";
import { checkHeader, headerIn, readLines } from "./sheet.js";
import { openSigning, setUpSigning } from "./signing.js";
import { keep, recall } from "./storage.js";

let current;

function begin(turn) {
  const facts = [turn.when, say("whose", turn), turn.answers && say("report", turn)];
  document.title = say("title", turn);
  document.body.dataset.shows = turn.map ? "map" : turn.tools.length ? "tools" : "sheet";
  fill(byId("title"), turn.title);
  fill(byId("facts"), facts.filter(Boolean).join(" · "));
  fill(byId("task"), turn.task, turn.deadline && ` ${say("deadline", turn)}`);
  current = new Pad(turn);
  listenToKeys(current);
}

/** A sheet becomes the draft of the turn that is open, or else stands by itself. */
function takeSheet(text) {
  const lines = readLines(text);
  const { game, seat, answers, code } = headerIn(lines);
  if (!game && !seat) throw new Refusal("no-sheet");
  if (!current?.turn.after || code) {
    checkHeader(lines);
    const task = say(code ? "invited" : "lone-sheet", { game, seat });
    begin(indexed({ game, seat, answers, code, title: game, task }));
  }
  current.act(() => current.draft.set(text));
}

/** A player's file of envelopes has lines that open them, and no header. */
async function takeText(text, name) {
  const lines = readLines(text);
  if (headerIn(lines).game || !lines.some((line) => unsealingIn(line.text)?.salt)) {
    return takeSheet(text);
  }
  const envelopes = current?.tools.find((tool) => tool.spec.kind === "envelopes");
  if (!envelopes) throw new Refusal("turn-first", { name });
  await envelopes.learn(lines, name);
}

async function openFile(file) {
  const bytes = await bytesOf(file);
  if (!isGzipped(bytes)) return takeText(readSheet(bytes, file.name), file.name);
  begin(await readTurn(bytes, file.name));
  if (!given.turn) keep("turn", toBase64(bytes));
}

function wireControls() {
  const onPad = (id, action) => {
    byId(id).onclick = () => current.act(() => action(current));
  };
  onPad("undo", ({ draft }) => draft.undo());
  onPad("redo", ({ draft }) => draft.redo());
  onPad("start-again", ({ draft, fresh }) => draft.set(fresh));
  onPad("next-unit", (pad) => {
    pad.nextUnit();
    byId("map").focus({ preventScroll: true });
  });
  // Another tab has changed the draft.
  window.onstorage = () => current?.act(() => current.draft.catchUp());
  byId("zoom-in").onclick = () => current.board.view.zoom(1.3);
  byId("zoom-out").onclick = () => current.board.view.zoom(1 / 1.3);
  byId("zoom-all").onclick = () => current.board.view.showAll();
  byId("sheet").oninput = ({ target }) => current.act(() => current.draft.set(target.value, true));
  byId("save-draft").onclick = () => download("orders.txt", current.draft.text);
  byId("sign").onclick = reportingTo("message", () => {
    const faults = current.plan.notes.filter((note) => note.grave);
    return openSigning(current.draft.text, current.turn, faults.length);
  });
  byId("open-commands").onclick = () =>
    openCommands(current?.turn.code ? undefined : current?.turn);
  byId("open-help").onclick = () => byId("help").showModal();
  for (const closer of document.querySelectorAll("[data-closes]")) {
    closer.onclick = () => closer.closest("dialog").close();
  }
}

function wireFiles() {
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.onclick = () => byId("file").click();
  }
  byId("file").onchange = reportingTo("message", async ({ target }) => {
    const [file] = target.files;
    if (file) await openFile(file).finally(() => target.form.reset());
  });
  byId("attach").onclick = () => byId("attachment").click();
  byId("attachment").onchange = reportingTo("message", async ({ target }) => {
    const [file] = target.files;
    if (file) await attach(current, file).finally(() => target.form.reset());
  });
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = reportingTo("message", async (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    await openFile(file);
  });
  byId("paste-form").onsubmit = reportingTo("message", () => {
    takeSheet(byId("pasted").value.replace(/^[>\s]+/gm, ""));
  });
}

async function start() {
  document.body.dataset.shows = "welcome";
  wireControls();
  wireFiles();
  setUpSigning();
  const packed = given.turn || recall("turn");
  if (!packed) return;
  const name = say(given.turn ? "own-turn" : "last-turn");
  if (!/^[\w+/]+=*$/.test(packed) || packed.length % 4) throw new Refusal("damaged-turn", { name });
  begin(await readTurn(fromBase64(packed), name));
  if (given.served) setUpServed(current, given.served);
}

reportingTo("message", start)();
