// Keeps the game's files in local storage, for src/storage/browser.rs. A failure throws, and the game reports it.

const PREFIX = "coil/";
/** Levels, challenges and files may grow only while this many characters stay free for records. */
const RESERVE = 750_000;
const MAY_USE_RESERVE = ["records.json", "settings.json", "saved-run.json", "last-run.json", "rooms.json"];
/** Friends' runs may grow only while this many stay free, so the player's own levels have room after them too. */
const RESERVE_BESIDE_FRIENDS = 1_250_000;
/** Every browser has room for this many characters and either reserve, so smaller data needs no test for room. */
const SURELY_FITS = 1_000_000;

let hasAskedToPersist = false;

/**
 * Asks the browser to keep the storage, which it may otherwise clear, as Safari does after a week away. Firefox puts
 * that question to the player, so it waits until there is a record to keep.
 */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/**
 * Writes a file only if the reserve stays free. No browser tells how much room is left, so a filler takes up the
 * reserve during the write.
 * @param {string} key
 * @param {string} text
 */
function writeBesideReserve(key, text) {
  const reserve = key === `${PREFIX}friends.json` ? RESERVE_BESIDE_FRIENDS : RESERVE;
  let used = text.length;
  for (const stored of Object.values(localStorage)) used += stored.length;
  try {
    // The filler is Cyrillic, because WebKit counts a text twice once it has a letter that is not Latin, as records
    // may.
    if (used > SURELY_FITS) localStorage.setItem(`${PREFIX}reserve`, "я".repeat(reserve));
    localStorage.setItem(key, text);
  } finally {
    localStorage.removeItem(`${PREFIX}reserve`);
  }
}

export const storage = {
  /** @param {string} name */
  read: (name) => localStorage.getItem(PREFIX + name) ?? undefined,

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    const hasGrown = text.length > (storage.read(name)?.length ?? 0);
    // A name is matched by its start, because a damaged file is copied aside under a longer name before it is saved
    // again.
    const mayUseReserve = MAY_USE_RESERVE.some((own) => name.startsWith(own));
    if (hasGrown && !mayUseReserve) writeBesideReserve(PREFIX + name, text);
    else localStorage.setItem(PREFIX + name, text);
    if (name === "records.json") askToPersist();
  },

  /** @param {string} name */
  remove: (name) => localStorage.removeItem(PREFIX + name),

  /** @param {unknown} error */
  isFull: (error) => error instanceof DOMException && error.name === "QuotaExceededError",

  /** @param {string} folder */
  list(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(localStorage).filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  },
};
