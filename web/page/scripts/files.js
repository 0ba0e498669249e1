// Takes files from the player and gives them one.

/** @typedef {typeof import("./coil.js")} Game */

const DOWNLOAD_START_MS = 60_000;

/**
 * @param {Game} game
 * @param {File} file
 */
export async function openFile(game, file) {
  try {
    // One byte past the game's limit is enough for it to refuse a file.
    const contents = await file.slice(0, game.sizeLimit(file.name) + 1).arrayBuffer();
    game.openFile(file.name, new Uint8Array(contents));
  } catch {
    game.showNotice("unreadable-drop", file.name);
  }
}

/** @param {Game} game */
export function pickFile(game) {
  // A browser does not count a pad's button as a gesture everywhere.
  if (navigator.userActivation?.isActive === false) return game.showNotice("needs-gesture");
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,.toml,.coil,.ftl,.gnl,.nsnake" });
  input.onchange = () => input.files?.[0] && openFile(game, input.files[0]);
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
