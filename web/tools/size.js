// Measures what a first visit downloads.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

/** These files are left out, because only players in Chinese or Japanese, an installer and a chat app fetch them. */
const ON_DEMAND = /^(fonts\b|icon-512\.png$|preview\.png$)/;

/** GitHub Pages compresses with gzip as it serves, so this takes gzip's usual level. Brotli is at its highest. */
export const COMPRESSIONS = {
  /** @param {Buffer} file */
  gzip: (file) => gzipSync(file),
  /** @param {Buffer} file */
  Brotli: (file) => brotliCompressSync(file, { params: { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 } }),
};

/**
 * @param {string} folder
 * @param {(file: Buffer) => Buffer} compress
 * @returns {number} Bytes.
 */
export function downloadSize(folder, compress) {
  let bytes = 0;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (ON_DEMAND.test(name) || name.endsWith(".gz") || !statSync(path).isFile()) continue;
    bytes += compress(readFileSync(path)).length;
  }
  return bytes;
}
