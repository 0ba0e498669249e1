// The game's storage, as src/storage/browser.rs asks for it. A failure throws, and the game says so.

const PREFIX = "coil/";

let hasAskedToPersist = false;

/** Or the browser may clear it, as Safari does after a week away. Firefox asks the player, so not before a record. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export const storage = {
  /** @param {string} name */
  read: (name) => localStorage.getItem(PREFIX + name) ?? undefined,

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    localStorage.setItem(PREFIX + name, text);
    if (name === "records.json") askToPersist();
  },

  /** @param {string} name */
  remove: (name) => localStorage.removeItem(PREFIX + name),

  /** @param {unknown} error */
  isFull: (error) => error instanceof DOMException && error.name === "QuotaExceededError",

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    storage.write(to, storage.read(from) ?? "");
    storage.remove(from);
  },

  /** @param {string} folder */
  list(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(localStorage).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  },
};
