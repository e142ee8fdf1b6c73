// The line that attaches a file, by its digest. It follows pbm/sheets/attachments.py.

import { sha256 } from "./bytes.js";
import { Refusal, say } from "./given.js";

const MOST_ATTACHED_MIB = 5;
const ATTACH = /^attach:? "?(.+?\.[\p{L}\p{N}_]{1,8})"?(?: sha256 ([0-9a-f]{64}))?$/iu;
const PLAIN_NAME = /^(?!.* {2})[\p{L}\p{N}_][\p{L}\p{N}_ .,()&+'-]{0,99}$/u;

export function attachedIn(line) {
  const [, name, digest] = line.match(ATTACH) ?? [];
  return name && { name, digest };
}

/** Writes the file's line, in the place of any that names it already. */
export async function attach(pad, file) {
  const name = file.name.normalize("NFC");
  if (!PLAIN_NAME.test(name) || attachedIn(`attach ${name}`)?.name !== name) {
    throw new Refusal("bad-file-name", { name });
  }
  if (file.size > MOST_ATTACHED_MIB << 20) {
    throw new Refusal("large-attachment", { name, most: MOST_ATTACHED_MIB });
  }
  const text = `attach ${name} sha256 ${await sha256(await file.arrayBuffer())}`;
  const earlier = pad.plan.lines.find(
    (line) => line.part === "order" && attachedIn(line.text)?.name === name,
  );
  pad.act(() => {
    pad.rewrite(earlier ? { change: [[earlier, text]] } : { add: [text] });
    pad.tell(say("does-attach", { name }));
  });
}
