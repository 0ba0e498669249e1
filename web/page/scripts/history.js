// Makes the Back of the browser or the phone go up one menu, and keeps the page's address while it does.
//
// Away from the title, the page keeps some entries of its own in the history, which Back uses up. They are added
// ahead of time and at the player's gestures, because Chromium skips an entry that is added in answer to Back.

/** This is more than the presses that lead from any screen to the title. */
const SPARE_ENTRIES = 8;

/** @returns {number | undefined} How many entries of the page's own lie behind the one that is showing. */
const ownDepth = () => history.state?.coilDepth;

let address = location.href;
let lastDepth = ownDepth() ?? 0;
let isWanted = false;
let isLeaving = false;
/** Whether the player has gone back, and has made no gesture since. */
let hasGoneBack = false;
/** Whether the latest change of address was a move among the page's own entries. */
let hasMovedWithin = false;

/**
 * Changes the address without adding to the history.
 * @param {string | URL} url
 */
export function setAddress(url) {
  history.replaceState(history.state, "", url);
  address = location.href;
}

function addSpareEntries() {
  const depth = ownDepth() ?? 0;
  // With none left it is worth a try even so, since a pad makes no gestures.
  const mustWait = hasGoneBack && depth > 0;
  if (!isWanted || mustWait || depth >= SPARE_ENTRIES) return;
  history.replaceState({ coilDepth: depth }, "");
  for (let coilDepth = depth + 1; coilDepth <= SPARE_ENTRIES; coilDepth++) history.pushState({ coilDepth }, "");
  lastDepth = SPARE_ENTRIES;
}

/** @param {boolean} wanted Whether the game has a use for Back, which it has everywhere but at the title. */
export function holdBack(wanted) {
  isWanted = wanted;
  isLeaving = false;
  addSpareEntries();
}

/**
 * @param {() => void} onBack
 * @param {() => void} onLink It is called when a link has changed the address's fragment.
 */
export function watchHistory(onBack, onLink) {
  const topUp = () => {
    hasGoneBack = false;
    addSpareEntries();
  };
  for (const gesture of ["keydown", "pointerup"]) window.addEventListener(gesture, topUp, true);

  window.addEventListener("popstate", () => {
    const depth = ownDepth();
    hasMovedWithin = depth !== undefined;
    if (depth === undefined) {
      address = location.href;
      lastDepth = 0;
      return;
    }
    setAddress(address);
    const isForward = depth > lastDepth;
    lastDepth = depth;
    if (isForward) return;

    if (isWanted) {
      hasGoneBack = true;
      onBack();
      addSpareEntries();
    } else if (depth > 0 && !isLeaving) {
      // At the title, one press goes past all the entries that are left.
      isLeaving = true;
      history.go(-depth);
    } else {
      isLeaving = false;
      history.back();
    }
  });
  window.addEventListener("hashchange", () => hasMovedWithin || onLink());
}
