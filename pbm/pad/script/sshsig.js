// Packed sheets under SSHSIG signatures, as `pbm sign --packed` writes them.

import { digest, joinBytes, toBase64, utf8 } from "./bytes.js";

const KEY_TYPE = "ssh-ed25519";

function uint32(number) {
  return [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);
}

/** SSH's wire format: each field after its length. */
function wire(...fields) {
  const parts = fields.map((field) => (typeof field === "string" ? utf8(field) : field));
  return joinBytes(...parts.flatMap((part) => [uint32(part.length), part]));
}

function armour(title, bytes) {
  const rows = toBase64(bytes).match(/.{1,70}/g);
  return [`-----BEGIN ${title}-----`, ...rows, `-----END ${title}-----`, ""].join("\n");
}

export function publicKey(key) {
  return `${KEY_TYPE} ${toBase64(wire(KEY_TYPE, key.point))}`;
}

export async function signedText(text, key) {
  const [message, magic, terms] = [utf8(text), utf8("SSHSIG"), ["pbm-orders", "", "sha512"]];
  const covered = joinBytes(magic, wire(...terms, await digest("SHA-512", message)));
  const proof = new Uint8Array(await crypto.subtle.sign("Ed25519", key.secret, covered));
  const fields = wire(wire(KEY_TYPE, key.point), ...terms, wire(KEY_TYPE, proof));
  return (
    armour("PBM SHEET", message) + armour("SSH SIGNATURE", joinBytes(magic, uint32(1), fields))
  );
}
