// Takes files from the player and gives them one.

/** @typedef {typeof import("./coil.js")} Game */

const DOWNLOAD_START_MS = 60_000;

/**
 * @param {Game} game
 * @param {File[]} files
 */
export async function openFiles(game, files) {
  const contents = await Promise.all(files.map((file) => read(file, game.sizeLimit(file.name))));
  for (const [index, file] of files.entries()) game.addFile(file.name, contents[index]);
  game.openFiles();
}

/**
 * @param {File} file
 * @param {number} limit
 * @returns {Promise<Uint8Array | undefined>} Nothing for what cannot be read, such as a folder.
 */
async function read(file, limit) {
  try {
    // One byte past the game's limit is enough for it to refuse a file.
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    return undefined;
  }
}

/** @param {Game} game */
export function pickFiles(game) {
  // A browser does not count a pad's button as a gesture everywhere.
  if (navigator.userActivation?.isActive === false) return game.showNotice("needs-gesture");
  // With an `accept`, an iPhone would grey out every ending that it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => openFiles(game, [...(input.files ?? [])]);
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function downloadFile(name, text) {
  // Some browsers add the ending of the type to a name that has another.
  const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
