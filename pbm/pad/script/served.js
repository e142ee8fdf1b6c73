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

/** `reports` are the steps since the player's last sheet, oldest first. */
function showReports(reports, index = 0) {
  const more = index + 1 < reports.length;
  byId("report").contentWindow.location.replace(`report/${reports[index]}`);
  byId("next-report").hidden = !more;
  byId("close-reports").classList.toggle("main", !more);
  byId("next-report").onclick = () => showReports(reports, index + 1);
}

export function setUpServed(pad, { reports, news }) {
  const read = () => {
    byId("reports").showModal();
    showReports(reports);
  };
  byId("read-reports").onclick = read;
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
  if (news && recall("read") !== pad.turn.after) read();
  keep("read", pad.turn.after);
}
