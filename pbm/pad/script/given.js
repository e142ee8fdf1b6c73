// What the page was made with: its sentences, the key words, and perhaps a turn file.

export const given = JSON.parse(document.getElementById("given").textContent);

/** A sentence from templates/pad/messages.toml. */
export function say(code, facts = {}) {
  return given.messages[code].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

/** Something that the player can put right. Its message says how. */
export class Refusal extends Error {
  constructor(code, facts) {
    super(say(code, facts));
  }
}
