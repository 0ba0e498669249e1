// Measures what a first visit downloads, with Brotli.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

/** These files are left out, because only players in Chinese or Japanese, an installer and a chat app fetch them. */
const ON_DEMAND = /^(fonts\b|icon-512\.png$|preview\.png$)/;

/**
 * @param {string} folder
 * @returns {number} Bytes at the highest quality.
 */
export function downloadSize(folder) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  let bytes = 0;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (ON_DEMAND.test(name) || name.endsWith(".gz") || !statSync(path).isFile()) continue;
    bytes += brotliCompressSync(readFileSync(path), { params }).length;
  }
  return bytes;
}
