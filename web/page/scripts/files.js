// Opens the player's files, and offers files as downloads.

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
 * @returns {Promise<Uint8Array | undefined>} The bytes, or nothing for what cannot be read, such as a folder.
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
  // The picker opens only after a gesture, and not every browser counts a gamepad's button as one.
  if (navigator.userActivation?.isActive === false) return game.showNotice("needs-gesture");
  // The input has no `accept`, because an iPhone would then grey out every file ending that it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => openFiles(game, [...(input.files ?? [])]);
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function downloadFile(name, text) {
  // The type has to fit the name, because some browsers add the type's ending to a name that has another.
  const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
