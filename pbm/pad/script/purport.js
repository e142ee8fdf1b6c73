// What a sheet will do, in sentences, so that nobody passes a turn or resigns unawares.

import { attachedIn } from "./attachments.js";
import { sealingIn, unsealingIn } from "./envelopes.js";
import { say } from "./given.js";
import { GENERAL_WORDS, headerIn, linesIn, takesNoTurn } from "./sheet.js";

function purportOfLine({ part, word, text }) {
  if (word === "seal") {
    const sealing = sealingIn(text);
    return say(sealing.private ? "does-seal-privately" : "does-seal", sealing);
  }
  if (word === "open") return say("does-open", unsealingIn(text));
  if (word === "attach") return say("does-attach", attachedIn(text));
  if (word === "leave") return say("does-leave");
  const told = part === "command" || word === "signal" || word === "stocks";
  return told ? say("does-command", { text }) : [];
}

export function purport(lines, turn) {
  const said = (code, count) => (count ? say(code, { count }) : []);
  const hidden = linesIn(lines, "hidden");
  const orders = [...linesIn(lines, "order").filter((line) => !takesNoTurn(line)), ...hidden];
  const standing = linesIn(lines, "heading").length > 0;
  const others = lines.flatMap(purportOfLine);
  const due = turn.tools?.find((tool) => tool.due)?.due;
  const invited = Boolean(headerIn(lines).code);
  const idle = orders.length
    ? orders.every((line) => line.word === "pass" && /^pass/i.test(line.text))
    : !(standing || others.length || invited);
  const incidental = orders.length && orders.every((line) => GENERAL_WORDS.includes(line.word));
  return [
    said("does-accept", invited),
    said(
      "does-resign",
      orders.some((line) => line.word === "resign"),
    ),
    said("does-order", linesIn(orders, "order").filter((line) => !line.word).length),
    said("does-hide", hidden.length),
    said(
      "does-default",
      orders.some((line) => line.word === "pass" && /^accept/i.test(line.text)),
    ),
    said(turn.awaited ? "does-pass" : "does-nothing", idle && !due),
    due && !lines.some(({ text }) => unsealingIn(text)?.name === due)
      ? say("does-give-up", { name: due })
      : [],
    said("does-stand", linesIn(lines, "standing").length),
    others,
    said("does-end-turn", turn.awaited && incidental && !due),
    said("does-wait", turn.awaited && !orders.length && !idle),
  ].flat();
}
