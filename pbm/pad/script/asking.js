// The dialog that asks for the fields of a form, and makes a line of them.

import { byId, fill, html, reportingTo } from "./dom.js";
import { Refusal, say } from "./given.js";
import { readFreely, writePhrase } from "./phrases.js";
import { readLines, slipIn } from "./sheet.js";

/** Those of the turn file, and those that lines of the draft have named since. */
function choicesFor({ choices, learns }, lines) {
  const named = learns ? lines.flatMap(({ text }) => readFreely(learns, text)?.it ?? []) : [];
  return [...new Set([...choices, ...named])];
}

/** The field's element, and a function that gives what is in it. */
function control(field, lines) {
  const { kind, label, example, pattern, required } = field;
  const title = required || ["switch", "several"].includes(kind) ? label : say("optional", field);
  const ticked = (text) => html("label", {}, html("input", { type: "checkbox" }), ` ${text}`);
  if (kind === "switch") {
    const element = ticked(title);
    return { element, value: () => (element.control.checked ? "yes" : "") };
  }
  if (kind === "several") {
    const boxes = field.choices.map(ticked);
    const value = () => field.choices.filter((_, n) => boxes[n].control.checked).join(", ");
    return { element: html("fieldset", {}, html("legend", {}, title), boxes), value };
  }
  const named = choicesFor(field, lines).map((text) => html("option", {}, text));
  const none = html("option", { value: "" }, !named.length && say("none-yet"));
  const input =
    kind === "choice"
      ? html("select", {}, !(required && named.length) && none, named)
      : html("input", { type: kind, placeholder: example, pattern: pattern || undefined });
  Object.assign(input, { required, title: example, autocomplete: "off", ariaLabel: label });
  const value = () =>
    kind === "text" || kind === "choice" ? input.value.trim() : input.value.replace("T", " ");
  return { element: html("label", {}, title, input), value };
}

/** `done` is given the words for each of the phrase's slots. Some may be `known` already. */
export function askFor(form, lines, known, done) {
  const controls = form.fields.map((field) => ({ field, ...control(field, lines) }));
  const wordsFor = ({ field, value }, blank) => {
    const given = value() || (field.required ? blank : "");
    return [field.name, given && field.words.replace("{}", () => given)];
  };
  const slots = (blank) => ({
    ...known,
    ...Object.fromEntries(controls.map((each) => wordsFor(each, blank))),
  });
  const preview = () => fill(byId("asked-line"), writePhrase(form.phrase, slots("…")));
  fill(byId("asking-title"), form.title);
  fill(byId("asking-hint"), form.hint);
  fill(byId("asking-trouble"));
  fill(
    byId("fields"),
    controls.map((each) => each.element),
  );
  preview();
  byId("asking-form").oninput = preview;
  byId("asking-form").onsubmit = reportingTo("asking-trouble", () => {
    const empty = controls.find(({ field, value }) => field.required && !value());
    if (empty) throw new Refusal("needs-field", empty.field);
    const written = writePhrase(form.phrase, slots(""));
    const [line] = readLines(written);
    if (written.includes("#") && !line.text.includes("#")) throw new Refusal("hash-comments");
    if (slipIn(line)) throw new Refusal("form-slip", { text: slipIn(line) });
    byId("asking").close();
    done(slots(""));
  });
  byId("asking").showModal();
}
