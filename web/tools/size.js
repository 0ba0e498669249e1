// What a first visit downloads, with Brotli.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

/** Only Chinese and Japanese, an installer and a chat fetch these. */
const ON_DEMAND = /^(fonts\b|icon-512\.png$|preview\.png$)/;

/**
 * @param {string} folder
 * @returns {number} Bytes at the highest quality, with the largest of the translations.
 */
export function downloadSize(folder) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !ON_DEMAND.test(name) && statSync(join(folder, name)).isFile())
    .map((name) => ({ name, bytes: brotliCompressSync(readFileSync(join(folder, name)), { params }).length }));
  const translation = Math.max(0, ...files.filter(({ name }) => name.endsWith(".ftl")).map(({ bytes }) => bytes));
  return files.filter(({ name }) => !name.endsWith(".ftl")).reduce((sum, { bytes }) => sum + bytes, translation);
}
