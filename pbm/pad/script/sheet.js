// The parts of a sheet, and what must be put right before it is signed. It follows pbm/sheets.

import { attachedIn } from "./attachments.js";
import { sealingIn, secretSlip, unsealingIn } from "./envelopes.js";
import { Refusal, say } from "./given.js";
import { bare } from "./plain.js";

const HEADER_KEYS = ["game", "seat", "answers", "after", "revision", "salt", "code"];
const HEADER_LINE = /^(game|seat|answers|after|revision|salt|code|passphrase)\b\s*:?\s*(.*)$/;
const STANDING_HEADING = /^(standing|secret|hidden)[ _](orders?|moves)\s*:?$/i;
const HIDDEN_MOVE =
  /^(?:secretly ((?:move|place) .*)|((?:move|place) .*?),? (?:secretly|in secret)\W*)$/i;
const DECORATION = /^(```\w*|orders\s*:?)$/i;
const BARE_COMMANDS = {
  check: /^check\W*$/i,
  draw: /^(i )?((offer|accept|agree to) (a |the )?)?draw\W*$/i,
  leave: /^(i )?leave( the game)?\W*$/i,
  winner: /^(i )?agree(:| that)? [\p{L}\p{N}_-]+ (wins|has won)\W*$/iu,
  "take back": /^((i )?agree(:| to)? )?take[- ]?back to (report )?\d{1,6}(-\w{6})?\W*$/i,
  contents: /^contents \S+ [0-9a-f]{32,64} ?:.+$/i,
};
const WORDY_COMMAND = /^(press|absence|extend|address|key)(?:$| ?(:) ?| )/i;
const LINE_KINDS = {
  signal: /^(go|wait)\W*$/i,
  pass: /^(pass|accept( the)?( default)?( set-? ?up)?)\W*$/i,
  resign: /^(i )?(concede|resign)\W*$/i,
  stocks: /^(stocks?\b|trading day)/i,
};
/** Lines that mean the same in every game, and that have no place among standing orders. */
export const GENERAL_WORDS = ["seal", "open", "attach", "stocks"];

function kindOf(text) {
  if (sealingIn(text)) return "seal";
  if (unsealingIn(text)) return "open";
  if (attachedIn(text)) return "attach";
  return Object.keys(LINE_KINDS).find((kind) => LINE_KINDS[kind].test(text));
}

function commandIn(text, secret) {
  const alone = Object.keys(BARE_COMMANDS).find((word) => BARE_COMMANDS[word].test(text));
  const [, word, colon] = text.match(WORDY_COMMAND) ?? [];
  return alone ?? (secret && colon ? undefined : word?.toLowerCase());
}

/**
 * Each line that says something, with its `row` from 0 and its `part`: header, heading, command,
 * order, hidden or standing. `word` is a header's key, a command's name, or a general order's kind.
 * A hidden line has its `move` as it goes into the secret part.
 */
export function readLines(sheet) {
  let secret = false;
  return sheet.split("\n").flatMap((written, row) => {
    const text = bare(written);
    if (!text || DECORATION.test(text)) return [];
    const header = text.toLowerCase().match(HEADER_LINE);
    if (header) return { row, text, part: "header", word: header[1], value: header[2] };
    if (STANDING_HEADING.test(text)) {
      secret = true;
      return { row, text, part: "heading" };
    }
    const command = commandIn(text, secret);
    if (command) return { row, text, part: "command", word: command };
    const hidden = !secret && text.match(HIDDEN_MOVE);
    if (hidden) return { row, text, part: "hidden", move: hidden[1] ?? hidden[2] };
    return { row, text, part: secret ? "standing" : "order", word: kindOf(text) };
  });
}

export function linesIn(lines, part) {
  return lines.filter((line) => line.part === part);
}

export function headerIn(lines) {
  return Object.fromEntries(linesIn(lines, "header").map((line) => [line.word, line.value]));
}

export function headerRows(header) {
  const keys = HEADER_KEYS.filter((key) => header[key]);
  return keys.map((key) => `${key.padEnd(8)} ${header[key]}`);
}

/** Throws unless the header is whole, and is that of the turn, if there is one. */
export function checkHeader(lines, turn) {
  const header = headerIn(lines);
  const twice = linesIn(lines, "header").find((line) => line.value !== header[line.word]);
  if (twice) throw new Refusal("header-twice", { key: twice.word, line: twice.row + 1 });
  for (const key of ["game", "seat", "answers", "after", "code"]) {
    const wanted = turn?.[key];
    const needed = key === "game" || key === "seat" || (wanted && key !== "after");
    if (needed && !header[key]) throw new Refusal("header-missing", { key });
    if (wanted && header[key] && header[key] !== wanted.toLowerCase()) {
      throw new Refusal("header-wrong", { key, found: header[key], wanted });
    }
  }
}

export function takesNoTurn({ word }) {
  return word === "signal" || word === "open";
}

/** Why a line cannot be signed, or nothing if it can. */
export function slipIn({ part, word, text }) {
  if (part === "standing" && GENERAL_WORDS.includes(word)) return say("not-standing");
  if (part !== "order") return "";
  const file = attachedIn(text);
  return file && !file.digest ? say("no-digest", file) : secretSlip(text);
}

/** Throws at the first line that cannot be signed. */
export function checkLines(lines) {
  const line = lines.find(slipIn);
  if (line) throw new Refusal("not-signed", { line: line.row + 1, text: slipIn(line) });
}
