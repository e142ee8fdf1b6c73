// Twelve words and the key that they make, as in pbm/signing/key_words.py (BIP-39, SLIP-0010).

import { digest, fromBase64, joinBytes, randomBytes, utf8 } from "./bytes.js";
import { given, Refusal, say } from "./given.js";

const WORD_LIST = given.words.split(" ");
const WORD_COUNT = 12;
// What comes before the 32 secret bytes of an Ed25519 key in PKCS #8 (RFC 8410).
const PKCS8_OPENING = fromBase64("MC4CAQAwBQYDK2VwBCIEIA==");

function inBits(numbers, width) {
  return Array.from(numbers, (number) => number.toString(2).padStart(width, "0")).join("");
}

function fromBits(bits, width) {
  return bits.match(new RegExp(`.{${width}}`, "g")).map((each) => parseInt(each, 2));
}

async function wordsFor(entropy) {
  const bits = inBits(entropy, 8) + inBits(await digest("SHA-256", entropy), 8).slice(0, 4);
  return fromBits(bits, 11).map((number) => WORD_LIST[number]);
}

export function newWords() {
  return wordsFor(randomBytes(16));
}

/** Letter case, numbering and punctuation do not matter. */
async function checkedWords(typed) {
  const visible = typed.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const words = visible.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (words.length !== WORD_COUNT) throw new Refusal("word-count", { count: words.length });
  const numbers = words.map((word) => WORD_LIST.indexOf(word));
  const wrong = numbers.indexOf(-1);
  if (wrong >= 0) {
    const like = (length) =>
      WORD_LIST.find((word) => word.startsWith(words[wrong].slice(0, length)));
    const near = like(4) ?? like(3);
    const guess = near ? say("guess", { word: near }) : "";
    throw new Refusal("unknown-word", { number: wrong + 1, word: words[wrong], guess });
  }
  const sound = await wordsFor(Uint8Array.from(fromBits(inBits(numbers, 11).slice(0, 128), 8)));
  if (sound.at(-1) !== words.at(-1)) throw new Refusal("words-astray");
  return words.join(" ");
}

function importSecret(secret) {
  const file = joinBytes(PKCS8_OPENING, secret);
  return crypto.subtle.importKey("pkcs8", file, "Ed25519", true, ["sign"]);
}

export async function checkThatBrowserSigns() {
  if (!crypto.subtle) throw new Refusal("insecure-site");
  await importSecret(new Uint8Array(32)).catch(() => {
    throw new Refusal("old-browser");
  });
}

/** The key's `secret` half for WebCrypto, and its public `point` in bytes. */
export async function keyFromWords(typed) {
  await checkThatBrowserSigns();
  const { subtle } = crypto;
  const words = utf8(await checkedWords(typed));
  const stretch = { name: "PBKDF2", hash: "SHA-512", salt: utf8("mnemonicpbm"), iterations: 2048 };
  const password = await subtle.importKey("raw", words, "PBKDF2", false, ["deriveBits"]);
  const seed = await subtle.deriveBits(stretch, password, 512);
  const hmac = { name: "HMAC", hash: "SHA-512" };
  const curve = await subtle.importKey("raw", utf8("ed25519 seed"), hmac, false, ["sign"]);
  const secret = await importSecret(new Uint8Array(await subtle.sign("HMAC", curve, seed), 0, 32));
  return { secret, point: fromBase64((await subtle.exportKey("jwk", secret)).x) };
}
