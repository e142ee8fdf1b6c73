// The last stages of the signing dialog: what must be kept, and then what is to be mailed.

import { button, byId, download, fill, html } from "./dom.js";
import { contentsLine } from "./envelopes.js";
import { say } from "./given.js";

export function showStage(stage) {
  for (const part of byId("signing").querySelectorAll("[data-stage]")) {
    part.hidden = !part.dataset.stage.split(" ").includes(stage);
  }
}

/** Private envelopes exist nowhere else, so nothing goes `onward` until their file is saved. */
export function keepFirst(made, header, onward) {
  const kept = made.filter((each) => each.private);
  byId("keep-again").hidden = !kept.length;
  if (!kept.length) return onward();
  // Each signing has new salts, and its file must not take the place of an earlier one.
  const name = `${header.game}-${header.seat}-envelopes-${kept[0].digest.slice(0, 6)}.txt`;
  const rows = kept.map((each) => `${contentsLine("open", each)}\n`);
  byId("keep-again").onclick = () => download(name, say("keepsake", header) + rows.join(""));
  byId("keep-envelopes").onclick = () => {
    byId("keep-again").onclick();
    onward();
    fill(byId("signing-news"), say("envelopes-saved", { name }));
  };
  showStage("keep");
  byId("keep-envelopes").focus();
}

/** The name of a text's file, and the actions that save and copy it. */
function handles({ kind, text }, { game, seat, answers }) {
  const name = `${[game, answers?.split("-")[0], seat, kind].filter(Boolean).join("-")}.txt`;
  const done = (code) => fill(byId("signing-news"), say(code, { name }));
  const save = () => {
    download(name, text);
    done("saved");
  };
  const copy = async () => {
    byId("signed").value = text;
    byId("signed").select();
    const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
    done(
      await copying.then(
        () => "copied",
        () => "copy-by-hand",
      ),
    );
  };
  return { name, save, copy };
}

/** Each of the `texts` is a `kind` and a `text`. There are several if the player is to sign them. */
export function offer(texts, header, turn, files) {
  const subject = encodeURIComponent(`[pbm ${header.game}] ${header.seat}`);
  const [address, several] = [turn.address ?? "", texts.length > 1];
  const listed = (each) => {
    const { name, save, copy } = handles(each, header);
    const buttons = [button(say("save-part", { name }), save), " ", button(say("copy-part"), copy)];
    return html("li", {}, say(`part-${each.kind}`), html("div", {}, buttons));
  };
  fill(
    byId("mail-to"),
    turn.signing !== "words" && `${say(`unsigned-${turn.signing}`)} `,
    several && `${say("sign-apart", { count: texts.length })} `,
    say(address ? "mail-to" : "mail-to-referee", { address }),
  );
  fill(byId("mail-files"), files.length > 0 && say("mail-files", { names: files.join(", ") }));
  fill(byId("parts"), several && texts.map(listed));
  byId("signed").value = texts[0].text;
  byId("write-mail").hidden = !address;
  byId("write-mail").href =
    `mailto:${encodeURIComponent(address).replace("%40", "@")}?subject=${subject}`;
  const { save, copy } = handles(texts[0], header);
  Object.assign(byId("save-signed"), { hidden: several, onclick: save });
  Object.assign(byId("copy-signed"), { hidden: several, onclick: copy });
  showStage(turn.signing === "words" ? "signed" : "unsigned");
  byId("save-signed").focus();
}
