// A build as text: in the browser's storage, in a file and in a link. All three hold the same JSON.
import { isRecord } from "../../evaluator/values.mjs";
import { ROOT, el } from "../page.mjs";

/** @import { Library } from "../../evaluator/library.mjs" */
/** @import { Fields } from "../../evaluator/values.mjs" */
/** @typedef {{name: string, state: Fields}} Saved */

export const LARGEST_SAVED = 200_000;

/** @param {Fields} calculator @param {Saved} saved */
export const savedText = (calculator, { name, state }, indent = 0) =>
  JSON.stringify(
    { $kibook: { format: 1, calculator: calculator.id, name }, ...state },
    null,
    indent,
  );

/** Throws an Error that says what is wrong. @param {Library} library @param {Fields} calculator @param {string} text @returns {Saved} */
export function readSaved(library, calculator, text) {
  let parsed;
  try {
    parsed = text.length <= LARGEST_SAVED && JSON.parse(text);
  } catch {
    // Reported just below.
  }
  if (!isRecord(parsed)) throw new Error("it is damaged, or is not a build saved from this page");
  const { $kibook: about, ...state } = parsed;
  if (about && about.format !== 1) throw new Error("it was saved by a newer version of this site");
  if (about && library.current(String(about.calculator)) !== calculator.id) {
    throw new Error(`it belongs to another builder, ${about.calculator}`);
  }
  return { name: String(about?.name ?? ""), state };
}

/** Catches a link that was cut or mistyped, yet still reads as a build. @param {string} text */
function checksum(text) {
  let sum = 0;
  for (const character of text) sum = (sum * 257 + character.charCodeAt(0)) % 2_147_483_647;
  return sum.toString(36);
}

/** @param {string} text */
export function linkTo(text) {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  const packed = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.replace(/[?#].*/, "")}#build=${checksum(packed)}.${packed}`;
}

/** @param {string} hash - starts with #build= */
export function textOfLink(hash) {
  const [sum, packed = ""] = hash.slice("#build=".length).split(".");
  if (checksum(packed) !== sum) throw new Error("it is damaged, perhaps cut short");
  const bytes = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/json" }));
  el("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** One text in the browser's storage, which a browser may have switched off. */
export class Shelf {
  /** @param {string} name */
  constructor(name) {
    // Several sites may share a host, and so its storage.
    this.key = `kibook ${ROOT.pathname} ${name}`;
  }

  read() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /** Whether it was kept. @param {string | null} text */
  write(text) {
    try {
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }
}
