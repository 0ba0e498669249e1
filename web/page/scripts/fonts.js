// Fetches a language's large font for src/fonts/fetched.rs, and keeps it for offline play.

import { element } from "./load.js";
import { onDemand } from "./on-demand.js";

/** @type {Record<string, string>} This has each language's font address, which changes when the font does. */
const ADDRESSES = JSON.parse(element("fonts").textContent ?? "");
/** The fonts have a cache apart from the service worker's, so that a new build does not fetch the same font again. */
const CACHE = `coil-fonts ${new URL(".", location.href)}`;
const TRUETYPE = 0x00010000;

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  const bytes = await response.arrayBuffer();
  // This checks that the answer is a font. A hotel's network or a careless host may answer with a page, which must not
  // be kept.
  if (!response.ok || new DataView(bytes).getUint32(0) !== TRUETYPE) throw new Error(`${address} is no font`);
  return bytes;
}

/** @param {string} address */
async function load(address) {
  // The cache may be missing, because some frames are allowed none.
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

export const fonts = {
  /** @param {string} language */
  exists: (language) => Object.hasOwn(ADDRESSES, language),
  ...onDemand(async (language) => new Uint8Array(await load(ADDRESSES[language]))),
};
