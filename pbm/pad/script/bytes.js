// Bytes, their digests, and their spelling in base64 and hex.

import { Refusal } from "./given.js";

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

function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function sha256(bytes) {
  if (!crypto.subtle) throw new Refusal("insecure-site");
  return toHex(await digest("SHA-256", bytes));
}

export function randomSalt() {
  return toHex(randomBytes(16));
}

export function randomBytes(count) {
  return crypto.getRandomValues(new Uint8Array(count));
}
