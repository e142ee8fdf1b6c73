// The dialog in which a sheet is signed, and then saved or copied for mailing.

import { attachedIn } from "./attachments.js";
import { randomSalt } from "./bytes.js";
import { byId, download, fill, html, reportingTo } from "./dom.js";
import { sealedUp } from "./envelopes.js";
import { fairCopies } from "./fair-copy.js";
import { Refusal, say } from "./given.js";
import { checkThatBrowserSigns, keyFromWords, newWords } from "./key-words.js";
import { keepFirst, offer, showStage } from "./mailing.js";
import { purport } from "./purport.js";
import { checkHeader, checkLines, headerIn, linesIn, readLines } from "./sheet.js";
import { publicKey, signedText } from "./sshsig.js";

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

async function keyFor(lines, turn) {
  const key = await keyFromWords(byId("words").value);
  const letters = (text) => text.toLowerCase().replace(/\P{L}/gu, "");
  if (letters(lines.map((line) => line.text).join()).includes(letters(byId("words").value))) {
    throw new Refusal("holds-words");
  }
  if (turn.key && turn.key !== publicKey(key)) throw new Refusal("wrong-key", turn);
  byId("public-key").value = publicKey(key);
  return key;
}

/** What is to be mailed, in the seat's way of signing. Only twelve words give a `key`. */
async function textsToMail(text, { lines, made }, signing, key) {
  if (signing === "vouched") {
    // The referee parts such a sheet himself, but must not see what is private.
    const rows = text.split("\n");
    const sealed = lines.filter((line) => line.word === "seal");
    for (const line of sealed) rows[line.row] = line.text;
    const given = lines.filter((line) => line.row === undefined).map((line) => `${line.text}\n`);
    const whole = made.length ? `${rows.join("\n").trimEnd()}\n${given.join("")}` : text;
    return [{ kind: "orders", text: whole }];
  }
  const copies = fairCopies(lines, Date.now(), randomSalt());
  // In mails of their own, an envelope's contents must arrive before the sheet that seals it.
  if (!key) return copies.sort((a, b) => (b.kind === "private") - (a.kind === "private"));
  const signed = await Promise.all(copies.map((copy) => signedText(copy.text, key)));
  return [{ kind: "signed", text: signed.join("") }];
}

async function finish(text, turn, key) {
  const lines = readLines(text);
  const header = headerIn(lines);
  const ready = await sealedUp(lines, header);
  const texts = await textsToMail(text, ready, turn.signing, key);
  const files = linesIn(lines, "order").flatMap((line) => attachedIn(line.text)?.name ?? []);
  keepFirst(ready.made, header, () => offer(texts, header, turn, files));
}

/** Throws if the sheet cannot be signed. `faults` is how many the pad has found in it. */
export async function openSigning(text, turn, faults = 0) {
  const lines = readLines(text);
  checkHeader(lines, turn);
  checkLines(lines);
  fill(
    byId("purport"),
    purport(lines, turn).map((each) => html("li", {}, each)),
  );
  fill(byId("signing-warning"), faults > 0 && say("has-faults", { count: faults }));
  fill(byId("signing-news"));
  fill(byId("signing-trouble"));
  byId("signed").value = "";
  if (turn.signing !== "words") {
    await finish(text, turn);
    return byId("signing").showModal();
  }
  byId("signing").showModal();
  showStage("words");
  byId("make-words").hidden = Boolean(turn.key);
  byId("words-kept").required = false;
  byId("words").focus();
  byId("make-words").onclick = reportingTo("signing-trouble", makeWords);
  byId("save-unsigned").onclick = () => download("orders.txt", text);
  byId("key-form").onsubmit = reportingTo("signing-trouble", async () => {
    await finish(text, turn, await keyFor(lines, turn));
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
