// Bytes, and their spelling in base64.

export function utf8(text) {
  return new TextEncoder().encode(text);
}

export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export function joinBytes(...parts) {
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}

export async function digest(algorithm, bytes) {
  return new Uint8Array(await crypto.subtle.digest(algorithm, bytes));
}

export function randomBytes(count) {
  return crypto.getRandomValues(new Uint8Array(count));
}
