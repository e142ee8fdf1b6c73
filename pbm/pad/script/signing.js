// The dialog in which a sheet is signed, and then saved or copied for mailing.

import { randomBytes } from "./bytes.js";
import { byId, download, fill, html, reportingTo } from "./dom.js";
import { Refusal, say } from "./given.js";
import { checkThatBrowserSigns, keyFromWords, newWords } from "./key-words.js";
import { checkHeader, fairCopies, headerIn, linesIn, readLines } from "./sheet.js";
import { publicKey, signedText } from "./sshsig.js";

/** What the sheet will do, so that nobody passes a turn or resigns unawares. */
function purport(lines, turn) {
  const said = (code, count) => (count ? say(code, { count }) : []);
  const orders = linesIn(lines, "order").filter((line) => line.word !== "signal");
  const standing = linesIn(lines, "heading").length > 0;
  const commands = lines.filter((line) => line.part === "command" || line.word === "signal");
  const invited = Boolean(headerIn(lines).code);
  const idle = orders.length
    ? orders.every((line) => /^pass/i.test(line.text))
    : !(standing || commands.length || invited);
  return [
    said("does-accept", invited),
    said(
      "does-resign",
      orders.some((line) => line.word === "resign"),
    ),
    said("does-order", orders.filter((line) => !line.word).length),
    said(
      "does-default",
      orders.some((line) => /^accept/i.test(line.text)),
    ),
    said(turn.awaited ? "does-pass" : "does-nothing", idle),
    said("does-stand", linesIn(lines, "standing").length),
    commands.map(({ text, word }) =>
      say(word === "leave" ? "does-leave" : "does-command", { text }),
    ),
    said("does-wait", turn.awaited && !orders.length && !idle),
  ].flat();
}

function showStage(stage) {
  for (const part of byId("signing").querySelectorAll("[data-stage]")) {
    part.hidden = !part.dataset.stage.split(" ").includes(stage);
  }
}

async function makeWords() {
  await checkThatBrowserSigns();
  // Words that may have been printed already are never replaced.
  if (!byId("new-words").children.length) {
    fill(
      byId("new-words"),
      (await newWords()).map((word) => html("li", {}, word)),
    );
  }
  const words = [...byId("new-words").children].map((each) => each.textContent);
  Object.assign(byId("words"), { value: words.join(" "), autocomplete: "new-password" });
  byId("save-words").onclick = () => download("pbm-key-words.txt", `${words.join(" ")}\n`);
  byId("words-kept").required = true;
  showStage("new");
}

async function sign(lines, turn) {
  const key = await keyFromWords(byId("words").value);
  const letters = (text) => text.toLowerCase().replace(/\P{L}/gu, "");
  if (letters(lines.map((line) => line.text).join()).includes(letters(byId("words").value))) {
    throw new Refusal("holds-words");
  }
  if (turn.key && turn.key !== publicKey(key)) throw new Refusal("wrong-key", turn);
  const salt = Array.from(randomBytes(16), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const copies = fairCopies(lines, Date.now(), salt).map((copy) => signedText(copy, key));
  byId("public-key").value = publicKey(key);
  return (await Promise.all(copies)).join("");
}

function offer(text, lines, turn, kind) {
  const { game, seat, answers } = headerIn(lines);
  const name = `${[game, answers?.split("-")[0], seat, kind].filter(Boolean).join("-")}.txt`;
  const subject = encodeURIComponent(`[pbm ${game}] ${seat}`);
  const done = (code) => fill(byId("signing-news"), say(code, { name }));
  const address = turn.address ?? "";
  byId("signed").value = text;
  byId("mail-to").textContent = say(address ? "mail-to" : "mail-to-referee", { address });
  byId("write-mail").hidden = !address;
  byId("write-mail").href =
    `mailto:${encodeURIComponent(address).replace("%40", "@")}?subject=${subject}`;
  byId("save-signed").onclick = () => {
    download(name, text);
    done("saved");
  };
  byId("copy-signed").onclick = async () => {
    byId("signed").select();
    const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
    done(
      await copying.then(
        () => "copied",
        () => "copy-by-hand",
      ),
    );
  };
}

/** Throws if the sheet's header is not in order. `faults` is how many the pad has found in it. */
export function openSigning(text, turn, faults = 0) {
  const lines = readLines(text);
  checkHeader(lines, turn);
  fill(
    byId("purport"),
    purport(lines, turn).map((each) => html("li", {}, each)),
  );
  fill(byId("signing-warning"), faults > 0 && say("has-faults", { count: faults }));
  fill(byId("signing-news"));
  fill(byId("signing-trouble"));
  byId("signing").showModal();
  if (turn.signing !== "words") {
    offer(text, lines, turn, "orders");
    byId("mail-to").prepend(say(`unsigned-${turn.signing}`), " ");
    return showStage("unsigned");
  }
  showStage("words");
  byId("make-words").hidden = Boolean(turn.key);
  byId("words-kept").required = false;
  byId("words").focus();
  byId("make-words").onclick = reportingTo("signing-trouble", makeWords);
  byId("save-unsigned").onclick = () => download("orders.txt", text);
  byId("key-form").onsubmit = reportingTo("signing-trouble", async () => {
    offer(await sign(lines, turn), lines, turn, "signed");
    showStage("signed");
    byId("save-signed").focus();
  });
  reportingTo("signing-trouble", checkThatBrowserSigns)();
}

export function setUpSigning() {
  const words = byId("words");
  byId("print-words").onclick = () => print();
  byId("show-words").onchange = ({ target }) => {
    words.type = target.checked ? "text" : "password";
  };
  // A one-line field would run together words that were copied from a column.
  words.onpaste = (event) => {
    event.preventDefault();
    const pasted = event.clipboardData.getData("text").replace(/\s+/g, " ");
    words.setRangeText(pasted, words.selectionStart, words.selectionEnd, "end");
  };
}
