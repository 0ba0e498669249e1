// Fetches a language's large font for src/fonts/fetched.rs, and keeps it for offline play.

import { element } from "./load.js";

/** @type {Record<string, string>} Each font's address, by language. It changes when the font does. */
const ADDRESSES = JSON.parse(element("fonts").textContent ?? "");
/** Apart from the worker's cache, so that a new build does not fetch the same font again. */
const CACHE = `coil-fonts ${new URL(".", location.href)}`;
const TRUETYPE = 0x00010000;

/** @type {Map<string, Promise<void>>} */
const underWay = new Map();
/** @type {Map<string, Uint8Array | Error>} */
const results = new Map();

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  const bytes = await response.arrayBuffer();
  // A hotel's network or a careless host may answer with a page, which must not be kept.
  if (!response.ok || new DataView(bytes).getUint32(0) !== TRUETYPE) throw new Error(`${address} is no font`);
  return bytes;
}

/** @param {string} address */
async function load(address) {
  // Some frames have no caches.
  const cache = await Promise.resolve().then(() => caches.open(CACHE)).catch(() => undefined);
  const kept = await cache?.match(address);
  if (kept) return kept.arrayBuffer();
  try {
    const bytes = await download(address);
    await cache?.delete(address, { ignoreSearch: true });
    await cache?.put(address, new Response(bytes)).catch(() => {});
    return bytes;
  } catch (error) {
    const older = await cache?.match(address, { ignoreSearch: true });
    if (older) return older.arrayBuffer();
    throw error;
  }
}

/**
 * Settles when `take` has an answer, or at once for a language that needs no font.
 * @param {string} language
 */
export async function fetchFont(language) {
  if (!fonts.exists(language)) return;
  if (!underWay.has(language)) {
    const result = load(ADDRESSES[language]).then((bytes) => new Uint8Array(bytes), (error) => new Error(error));
    underWay.set(language, result.then((settled) => void results.set(language, settled)));
  }
  await underWay.get(language);
}

/** What the game can ask. Even while it dozes, it asks again several times a second. */
export const fonts = {
  /** @param {string} language */
  exists: (language) => Object.hasOwn(ADDRESSES, language),

  /**
   * Gives nothing while the font is on its way. It throws once for a failure, and then tries again.
   * @param {string} language
   */
  take(language) {
    const result = results.get(language);
    if (!result) return void fetchFont(language);
    results.delete(language);
    underWay.delete(language);
    if (result instanceof Error) throw result;
    return result;
  },
};
