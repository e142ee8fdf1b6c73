// The pad under `pbm play`, where the referee is this computer and needs no mail or signature.

import { byId, fill, reportingTo } from "./dom.js";
import { Refusal, say } from "./given.js";
import { linesIn } from "./sheet.js";
import { keep, recall } from "./storage.js";

async function ask(what, sheet) {
  const answer = await fetch(what, { method: "POST", body: sheet }).catch(() => {
    throw new Refusal("server-gone");
  });
  return { accepted: answer.ok, text: await answer.text() };
}

function showVerdict({ text }) {
  fill(byId("verdict-text"), text);
  byId("verdict").showModal();
}

function showPage(pages, index = 0) {
  const more = index + 1 < pages.length;
  byId("report").contentWindow.location.replace(pages[index]);
  byId("next-report").hidden = !more;
  byId("close-reports").classList.toggle("main", !more);
  byId("next-report").onclick = () => showPage(pages, index + 1);
}

function read(pages) {
  byId("reports").showModal();
  showPage(pages);
}

/** A lesson is small enough to be seen whole: every unit, and every hex that is worth points. */
function showTheFight({ turn, board }) {
  const held = [...turn.units.values()].map((unit) => unit.hex).filter(Boolean);
  const spots = [...held, ...Object.keys(turn.map.prizes)].map((hex) => turn.hexes.get(hex));
  if (spots.length) board.view.showTogether(spots, 2.5 * turn.map.side);
}

/** `reports` are the steps since the player's last sheet, oldest first. Some `earlier` follow. */
export function setUpServed(pad, { reports, earlier, news, lesson }) {
  const [reportPages, earlierPages] = [reports, earlier].map((steps) =>
    steps.map((step) => `report/${step}`),
  );
  const lessonPages = lesson ? ["lesson"] : [];
  byId("read-reports").onclick = () => read([...lessonPages, ...reportPages, ...earlierPages]);
  byId("check").onclick = reportingTo("message", async () => {
    showVerdict(await ask("check", pad.draft.text));
  });
  byId("send").onclick = reportingTo("message", async () => {
    if (!linesIn(pad.plan.lines, "order").length && !confirm(say("send-nothing"))) return;
    byId("send").disabled = true;
    const verdict = await ask("orders", pad.draft.text).finally(() => {
      byId("send").disabled = false;
    });
    if (verdict.accepted) location.reload();
    else showVerdict(verdict);
  });
  byId("send").hidden = byId("check").hidden = !pad.turn.awaited;
  if (lesson) showTheFight(pad);
  const unread = [
    ...(recall("lesson") !== lesson ? lessonPages : []),
    ...(news && recall("read") !== pad.turn.after ? reportPages : []),
  ];
  if (unread.length) read(unread);
  keep("lesson", lesson);
  keep("read", pad.turn.after);
}
