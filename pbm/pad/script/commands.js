// The dialog for words to the club, such as an absence. Each goes on a sheet of its own.

import { byId, reportingTo } from "./dom.js";
import { Refusal } from "./given.js";
import { writePhrase } from "./phrases.js";
import { headerRows, readLines } from "./sheet.js";
import { openSigning } from "./signing.js";

/** The page lists the commands. `data-example` marks one that takes words, `data-cites` a report. */
export function openCommands(turn = { signing: "words" }) {
  const { elements } = byId("command-form");
  const chosen = () => elements.command.selectedOptions[0];
  elements.command.onchange = () => {
    const { example, cites } = chosen().dataset;
    byId("command-words").hidden = example === undefined;
    byId("command-report").hidden = Boolean(turn.answers) || cites === undefined;
    elements.words.placeholder = example ?? "";
  };
  elements.command.onchange();
  byId("command-seat").hidden = Boolean(turn.game);
  byId("command-form").onsubmit = reportingTo("command-trouble", async () => {
    const { example, cites } = chosen().dataset;
    const typed = (name) => turn[name] || elements[name].value.trim().toLowerCase();
    const words = example === undefined ? "" : elements.words.value.trim();
    const answers = cites === undefined ? "" : typed("answers");
    if (example !== undefined && !words) throw new Refusal("needs-words", { example });
    if (cites !== undefined && !answers) throw new Refusal("header-missing", { key: "answers" });
    const header = headerRows({ game: typed("game"), seat: typed("seat"), answers });
    const { address, key, signing } = turn;
    const line = writePhrase(chosen().value, { words });
    if (!readLines(line)[0].word) throw new Refusal("needs-words", { example });
    await openSigning([...header, line, ""].join("\n"), { address, key, signing });
    byId("commands").close();
  });
  byId("commands").showModal();
}
