// The game's storage, as src/storage/browser.rs asks for it. A failure throws, and the game says so.

const PREFIX = "coil/";

export const shelf = {
  /** @param {string} name */
  read: (name) => localStorage.getItem(PREFIX + name) ?? undefined,

  /**
   * @param {string} name
   * @param {string} text
   */
  write: (name, text) => localStorage.setItem(PREFIX + name, text),

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    shelf.write(to, shelf.read(from) ?? "");
    localStorage.removeItem(PREFIX + from);
  },

  /** @param {string} folder */
  list(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(localStorage).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  },
};
