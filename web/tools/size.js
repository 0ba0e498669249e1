// What a built folder weighs with Brotli.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

/**
 * @param {string} folder
 * @returns {number} Bytes, at the highest quality, with every file counted but the large fonts, which
 * only Chinese and Japanese fetch.
 */
export function downloadSize(folder) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.name !== "fonts")
    .map((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? downloadSize(path) : brotliCompressSync(readFileSync(path), { params }).length;
    })
    .reduce((sum, size) => sum + size, 0);
}
