// The parts of a sheet, and the texts that are signed for it. It follows pbm/sheets.

import { Refusal } from "./given.js";

const HEADER_KEYS = ["game", "seat", "answers", "after", "revision", "salt", "code"];
const HEADER_LINE = /^(game|seat|answers|after|revision|salt|code|passphrase)\b\s*:?\s*(.*)$/;
const STANDING_HEADING = /^standing[ _]orders?\s*:?$/i;
const DECORATION = /^(```\w*|orders\s*:?)$/i;
const BARE_COMMANDS = {
  check: /^check\W*$/i,
  draw: /^(i )?((offer|accept|agree to) (a |the )?)?draw\W*$/i,
  leave: /^(i )?leave( the game)?\W*$/i,
};
const WORDY_COMMAND = /^(press|absence|extend|address|key)(?:$| ?(:) ?| )/i;
const RECORDED_COMMANDS = ["draw", "key"];
const LINE_KINDS = {
  signal: /^(go|wait)\W*$/i,
  pass: /^(pass|accept( the)?( default)?( set-? ?up)?)\W*$/i,
  resign: /^(i )?(concede|resign)\W*$/i,
};

/** A row without its comment, its list mark, or a word processor's dashes and spaces. */
function bare(row) {
  const plain = row
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?!\u200d)\p{Cf}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-");
  const said = /^\s*press[\s:]/i.test(plain) ? plain : plain.split("#")[0];
  const spaced = said.trim().replace(/\s+/g, " ");
  return spaced.replace(/^([-*•]|\d{1,2}[.)]) /, "");
}

function commandIn(text, secret) {
  const alone = Object.keys(BARE_COMMANDS).find((word) => BARE_COMMANDS[word].test(text));
  const [, word, colon] = text.match(WORDY_COMMAND) ?? [];
  return alone ?? (secret && colon ? undefined : word?.toLowerCase());
}

/**
 * Each line that says something, with its `row` from 0 and its `part`: header, heading, command,
 * order or standing. `word` is a header's key, a command's name, or a general order's kind.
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
    const word = Object.keys(LINE_KINDS).find((kind) => LINE_KINDS[kind].test(text));
    return { row, text, part: secret ? "standing" : "order", word };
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

/** The public orders, the secret ones and the commands each need a signature of their own. */
export function fairCopies(lines, revision, salt) {
  const written = headerIn(lines);
  const header = { ...written, revision: Number(written.revision) ? written.revision : revision };
  const commands = linesIn(lines, "command");
  const checks = commands.filter((line) => line.word === "check");
  const recorded = commands.filter((line) => RECORDED_COMMANDS.includes(line.word));
  const others = commands.filter((line) => !checks.includes(line) && !recorded.includes(line));
  const texts = (some) => some.map((line) => line.text);
  const copy = (rows, withSalt) =>
    [...headerRows({ ...header, salt: withSalt }), ...rows, ""].join("\n");

  const orders = linesIn(lines, "order");
  const copies = orders.length ? [copy(texts([...orders, ...checks]))] : [];
  if (linesIn(lines, "heading").length) {
    const rows = [...texts(checks), "standing orders", ...texts(linesIn(lines, "standing"))];
    copies.push(copy(rows, written.salt ?? salt));
  }
  for (const group of [others, recorded]) {
    if (group.length) copies.push(copy(texts([...checks, ...group])));
  }
  return copies.length ? copies : [copy(texts(checks))];
}
