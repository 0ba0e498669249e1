// Connects the game to the page around it. The Rust half is src/platform/page/mod.rs.

import { copy, paste } from "./clipboard.js";
import { downloadFile, openFiles, pickFiles } from "./files.js";
import { isForgetfulFrame, offerOwnAddress, ownAddress } from "./frame.js";
import { holdBack, setAddress, watchHistory } from "./history.js";
import { element, pageButton } from "./load.js";
import { forwardTyping, hideField, openField, showField } from "./typing.js";
import { setLanguage } from "./words.js";

/** @typedef {typeof import("./coil.js")} Game */

const hasOnlyTouch = () => matchMedia("(pointer: coarse)").matches;
/** Says whether the address holds a level or a challenge, and not a room or a backup. */
const holdsCode = () => /^#coil-/i.test(location.hash);
const clearFragment = () => setAddress(location.pathname + location.search);

/**
 * Makes the object with all that the game can ask of the page.
 * @param {Game} game
 * @param {() => void} onReady It is called when the game first has something to show.
 */
export function makePage(game, onReady) {
  let isReady = false;
  let wantsFullscreen = false;
  // A browser allows fullscreen only just after a gesture, so a saved setting waits for the next one.
  const followFullscreen = () => {
    if (wantsFullscreen && !document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
    if (!wantsFullscreen && document.fullscreenElement) void document.exitFullscreen();
  };
  for (const gesture of ["keydown", "pointerup"]) window.addEventListener(gesture, followFullscreen);
  document.addEventListener("fullscreenchange", () => {
    const isOn = document.fullscreenElement !== null;
    if (isOn !== wantsFullscreen) game.noteFullscreen(isOn);
    wantsFullscreen = isOn;
  });

  return {
    /** @param {string} name */
    parameter: (name) => new URLSearchParams(location.search).get(name) ?? undefined,
    address: ownAddress,
    isForgetfulFrame,
    offerOwnAddress,
    isInstalled: () => matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true,
    hasOnlyTouch,
    languages: () => [...navigator.languages],
    setLanguage,
    showField,
    hideField,
    holdBack,

    /** @param {string} name */
    forgetParameter(name) {
      const address = new URL(location.href);
      address.searchParams.delete(name);
      setAddress(address);
    },

    /**
     * @param {string} text
     * @param {string} focusedId
     */
    announce(text, focusedId) {
      if (element("problem").textContent) return;
      const status = element("status");
      // The text is set only if it has changed, because a screen reader would say it again.
      if (status.textContent !== text) status.textContent = text;
      status.dataset.focus = focusedId;
      if (!isReady) onReady();
      isReady = true;
    },

    /** @param {string} text */
    async copy(text) {
      if (await copy(text, hasOnlyTouch())) game.showNotice("copied");
    },

    async paste() {
      const text = await paste();
      if (text) game.openText(text);
      else game.showNotice("nothing-pasted");
    },

    /**
     * @param {string} name
     * @param {string} text
     */
    exportFile(name, text) {
      downloadFile(name, text);
      game.showNotice("downloaded", name);
    },

    pickFiles: () => pickFiles(game),
    forgetLink: () => holdsCode() && clearFragment(),
    canFillScreen: () => Boolean(document.fullscreenEnabled),

    /** @param {boolean} on */
    setFullscreen(on) {
      if (on === wantsFullscreen) return;
      wantsFullscreen = on;
      followFullscreen();
    },
  };
}

/**
 * Tells the game what happens to the page.
 * @param {Game} game
 */
export function listen(game) {
  const openFragment = () => {
    if (location.hash.length <= 1) return;
    game.openText(location.hash);
    // Only a code stays in the address, until the game says that it is done with it. The game writes a room's address
    // itself.
    if (!holdsCode()) clearFragment();
  };
  openFragment();
  watchHistory(game.goBack, openFragment);

  forwardTyping(game);
  document.addEventListener("paste", (event) => {
    if (!pageButton() && !openField()) game.openText(event.clipboardData?.getData("text") ?? "");
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void openFiles(game, files);
    else game.openText(event.dataTransfer?.getData("text") ?? "");
  });

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  game.preferReducedMotion(reducedMotion.matches);
  reducedMotion.addEventListener("change", () => game.preferReducedMotion(reducedMotion.matches));
  document.addEventListener("visibilitychange", () => document.hidden && game.pauseRun());

  // Only Chromium tells the keyboard's layout, and not in a frame. Elsewhere the game learns it from the keys.
  /** @type {{ getLayoutMap(): Promise<Map<string, string>> } | undefined} */
  const keyboard = Reflect.get(navigator, "keyboard");
  keyboard?.getLayoutMap().then((keys) => keys.size > 0 && game.noteLayout([...keys.keys()], [...keys.values()]), () => {});
}
