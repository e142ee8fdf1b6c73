// A row as the referee reads it. An envelope's digest is right only if the two agree exactly.

const STRAY_JOINER = /(?<![\u2600-\u{1faff}])\u200d|\u200d(?![\u2600-\u{1faff}])/gu;
const INVISIBLE =
  /[\xad\u061c\u180e\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const DASHES = /[\u2010-\u2015\u2043\u2212\u2e3a\u2e3b\ufe58\ufe63]/g;
const PROSE = /^\s*(([-*•]|\d{1,2}[.)])\s+)?((press|say)[\s:]|(seal|secret|contents|open)[^#]*:)/i;

/** Without its comment, its list mark, or a word processor's quotes, dashes and spaces. */
export function bare(row) {
  const plain = row
    .replace(STRAY_JOINER, "")
    .replace(INVISIBLE, "")
    .replace(DASHES, "-")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/\p{Cc}/gu, " ")
    .normalize("NFC");
  const said = PROSE.test(plain) ? plain : plain.split("#")[0];
  const spaced = said.trim().replace(/\s+/g, " ");
  return spaced.replace(/^([-*•]|\d{1,2}[.)]) /, "");
}
