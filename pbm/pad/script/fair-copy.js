// The texts that are signed for a sheet. It follows pbm/sheets/fair_copy.py.

import { headerIn, headerRows, linesIn, takesNoTurn } from "./sheet.js";

const RECORDED_COMMANDS = ["draw", "winner", "take back", "key"];

/**
 * The public orders, the secret ones and the commands each need a signature of their own.
 * Each copy is its `kind` and its `text`.
 */
export function fairCopies(lines, revision, salt) {
  const written = headerIn(lines);
  const header = { ...written, revision: Number(written.revision) ? written.revision : revision };
  const commands = linesIn(lines, "command");
  const checks = commands.filter((line) => line.word === "check");
  const recorded = commands.filter((line) => RECORDED_COMMANDS.includes(line.word));
  const others = commands.filter((line) => !checks.includes(line) && !recorded.includes(line));
  const copy = (kind, rows, withSalt) => {
    const texts = [...headerRows({ ...header, salt: withSalt }), ...rows.map((row) => row.text)];
    return { kind, text: `${texts.join("\n")}\n` };
  };

  const [orders, hidden] = [linesIn(lines, "order"), linesIn(lines, "hidden")];
  // Secret moves are a turn, even if they are all of it.
  if (hidden.length && orders.every(takesNoTurn)) orders.push({ text: "pass" });
  const copies = orders.length ? [copy("orders", [...orders, ...checks])] : [];
  if (hidden.length || linesIn(lines, "heading").length) {
    const moves = hidden.map((line) => ({ text: line.move }));
    const rows = [...checks, { text: "standing orders" }, ...moves, ...linesIn(lines, "standing")];
    copies.push(copy("secret", rows, written.salt ?? salt));
  }
  if (others.length) copies.push(copy("private", [...checks, ...others]));
  if (recorded.length) copies.push(copy("recorded", [...checks, ...recorded]));
  return copies.length ? copies : [copy("orders", checks)];
}
