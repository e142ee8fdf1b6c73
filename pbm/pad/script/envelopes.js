// The lines that seal and open envelopes. It follows pbm/sheets/envelopes.py.

import { randomSalt, sha256, utf8 } from "./bytes.js";
import { say } from "./given.js";

const LONGEST_SECRET = 850;
const [MOST_DICE, MOST_SIDES] = [100, 1000];

const ENVELOPE_NAME = /(?<name>[\p{L}\p{N}_][\p{L}\p{N}_./-]{0,59})/u.source;
const THROW = /(?:\d{0,9}d\d{1,9}|digit)(?: ?[+-] ?\d{1,9}){0,20}/.source;
const TERM = `,? (?:(?:roll )?(${THROW})|until turn (\\d{1,4})|until the end|(privately))`;
const TERMS = `(?<terms>(?:${TERM}){0,3})`;
const [TO_SEAL, SEALED, TO_OPEN] = [
  `(?:seal|(?<roll>secret(?:ly)? roll)) ${ENVELOPE_NAME}${TERMS} ?: ?(?<text>.+)`,
  `sealed ${ENVELOPE_NAME} [0-9a-f]{64}${TERMS}`,
  `open (?:envelope )?${ENVELOPE_NAME}(?: (?<salt>[0-9a-f]{32,64}) ?: ?(?<text>.+))?`,
].map((source) => new RegExp(`^${source}$`, "iu"));

// Slips of the pen, and secrets in the wrong form. Taken for free text, they would be published.
const SECRET_LOOKS = [
  /^(seal|sealed|secret|sec\w{2,}y|envelope)\b(?! draw)/i,
  /^(?=\w*s)(?=\w*e)(?=\w*a)(?=\w*l)\w{4} .*:/i,
  /^contents \S+ \w+ ?:/i,
  /^(?!(say|declare|roll|draw|secretly draw)\b).*\b(secretly|in secret)\b/i,
  /^roll\b.*\b(secretly|in secret)\W*$/i,
];
const CONDITION = /^(if .+?(: |,? then:? |, )|(otherwise|else)[:,]? )/i;

/** The dice in their fair spelling, or nothing if they are past the limit. */
function fairThrow(words) {
  const tight = words.toLowerCase().replaceAll(" ", "");
  const [, count, sides, rest] = tight.match(/^(?:(\d*)d(\d+)|digit)(.*)/);
  const [dice, faces] = [Number(count || 1), Number(sides ?? 10)];
  if (dice < 1 || dice > MOST_DICE || faces < 2 || faces > MOST_SIDES) return "";
  const sum = (rest.match(/[+-]\d+/g) ?? []).reduce((total, each) => total + Number(each), 0);
  const thrown = sides ? `${dice === 1 ? "" : dice}d${faces}` : "digit";
  return thrown + (sum > 0 ? `+${sum}` : sum || "");
}

/** A line that is sealed already has no `text`. */
export function sealingIn(line) {
  const found = (line.match(TO_SEAL) ?? line.match(SEALED))?.groups;
  if (!found) return undefined;
  const terms = [...found.terms.matchAll(new RegExp(TERM, "gi"))];
  const [dice, turn, kept] = [1, 2, 3].map((n) => terms.findLast((term) => term[n])?.[n]);
  if (dice ? !fairThrow(dice) : found.roll) return undefined;
  return {
    name: found.name.toLowerCase(),
    text: found.text,
    dice: dice && fairThrow(dice),
    turn: Number(turn ?? 0),
    private: Boolean(kept),
  };
}

/** With a `salt` and a `text`, it is the envelope's contents too. */
export function unsealingIn(line) {
  const { name, salt, text } = line.match(TO_OPEN)?.groups ?? {};
  const asked = salt ? name : name?.replace(/\.+$/, "");
  return name && { name: asked.toLowerCase(), salt: salt?.toLowerCase(), text };
}

/** Why a public line must not be signed, lest it give a secret away, or nothing if it may be. */
export function secretSlip(line) {
  const sealing = sealingIn(line);
  if (sealing) {
    const long = [...(sealing.text ?? "")].length > LONGEST_SECRET;
    return long ? say("long-envelope", { most: LONGEST_SECRET }) : "";
  }
  const order = line.replace(/^(\P{L}|\d\w*\))+/u, "").replace(CONDITION, "");
  return SECRET_LOOKS.some((look) => look.test(order)) ? say("looks-secret") : "";
}

export function envelopeDigest({ name, salt, text }, { game, seat }) {
  return sha256(utf8(`${salt} ${game} ${seat} ${name}: ${text}`));
}

export function contentsLine(verb, { name, salt, text }) {
  return `${verb} ${name} ${salt}: ${text}`;
}

/** The lines as they are signed, and each new envelope. Lines with one name become its parts. */
export async function sealedUp(draft, header) {
  const [lines, made, seen] = [[], [], new Map()];
  for (const line of draft) {
    const sealing = line.part === "order" && sealingIn(line.text);
    if (!sealing?.text) {
      lines.push(line);
      continue;
    }
    const part = (seen.get(sealing.name) ?? 0) + 1;
    seen.set(sealing.name, part);
    const name = part > 1 ? `${sealing.name}/${part}` : sealing.name;
    const envelope = { ...sealing, name, salt: randomSalt() };
    envelope.digest = await envelopeDigest(envelope, header);
    const terms = [
      sealing.dice && `roll ${sealing.dice}`,
      sealing.turn && `until turn ${sealing.turn}`,
      sealing.private && "privately",
    ];
    const text = ["sealed", name, envelope.digest, ...terms.filter(Boolean)].join(" ");
    lines.push({ ...line, text });
    made.push(envelope);
  }
  const given = made
    .filter((each) => !each.private)
    .map((each) => ({ part: "command", word: "contents", text: contentsLine("contents", each) }));
  return { lines: [...lines, ...given], made };
}
