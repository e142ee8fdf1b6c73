// Sealing envelopes, and opening those that are closed.

import { button, byId, choices, html } from "./dom.js";
import { contentsLine, envelopeDigest, sealingIn, unsealingIn } from "./envelopes.js";
import { FormsTool } from "./forms-tool.js";
import { Refusal, say } from "./given.js";

export class EnvelopesTool extends FormsTool {
  /** Contents by digest. Those from the player's own file last only as long as the page. */
  #known = new Map(this.spec.closed.filter((each) => each.salt).map((each) => [each.digest, each]));
  /** The envelope that the rules are waiting for, until the sheet opens it. */
  #overdue;

  /** A name opens all its parts, but a line that gives the contents opens just the one. */
  #meantBy({ name, salt }, closed = this.spec.closed) {
    return closed.filter(
      (each) => each.name === name || (!salt && each.name.startsWith(`${name}/`)),
    );
  }

  read(plan) {
    super.read(plan);
    let closed = this.spec.closed;
    for (const line of this.lines) {
      const [sealing, asked] = [sealingIn(line.text), unsealingIn(line.text)];
      if (sealing && closed.some((each) => each.digest && each.name === sealing.name)) {
        plan.fault(say("envelope-taken", sealing), line);
      } else if (sealing) {
        closed = [...closed, sealing];
      } else if (asked) {
        const meant = this.#meantBy(asked, closed);
        if (!meant.length) plan.fault(say("no-envelope", asked), line);
        else if (!asked.salt && meant.some((each) => each.private)) {
          plan.fault(say("private-envelope", asked), line);
        }
        closed = closed.filter((each) => !meant.includes(each));
      }
    }
    this.#overdue = closed.find((each) => each.name === this.spec.due);
    if (this.#overdue) plan.notes.push({ text: say("envelope-due", this.#overdue) });
  }

  /** Takes from a file's lines the contents that fit closed envelopes. */
  async learn(lines, name) {
    let count = 0;
    for (const contents of lines.map(({ text }) => unsealingIn(text))) {
      const digest = contents?.salt && (await envelopeDigest(contents, this.turn));
      if (!this.spec.closed.some((each) => each.digest === digest)) continue;
      this.#known.set(digest, contents);
      count += 1;
    }
    if (!count) throw new Refusal("no-contents", { name });
    this.pad.act(() => this.pad.use(this));
    const due = this.#known.get(this.#overdue?.digest);
    if (due) this.pad.rewrite({ add: [contentsLine("open", due)] });
  }

  #entry(envelope) {
    const contents = this.#known.get(envelope.digest);
    const opening = this.lines.find(({ text }) => {
      const asked = unsealingIn(text);
      return asked && this.#meantBy(asked).includes(envelope);
    });
    const inFull = contents && (envelope.private || this.#meantBy({ name: envelope.name })[1]);
    const line = inFull ? contentsLine("open", contents) : `open ${envelope.name}`;
    const flip = () => this.pad.rewrite(opening ? { drop: [opening] } : { add: [line] });
    return html(
      "div",
      { class: "thing" },
      html("p", {}, html("b", {}, envelope.name), ` ${envelope.about}`),
      contents && html("blockquote", {}, contents.text),
      (contents || !envelope.private) &&
        choices(button(say("open-envelope", envelope), flip, Boolean(opening))),
    );
  }

  panel() {
    const { closed } = this.spec;
    const locked = closed.some((each) => each.private && !this.#known.has(each.digest));
    return [
      this.formButtons(),
      html("h3", {}, say(closed.length ? "closed-envelopes" : "none-closed")),
      locked && choices(button(say("read-keepsake"), () => byId("file").click())),
      closed.map((envelope) => this.#entry(envelope)),
    ];
  }
}
