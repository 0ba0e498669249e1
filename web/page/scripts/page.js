// The page's half of the bridge in src/platform/page.rs.

import { element } from "./load.js";

/** @typedef {typeof import("./coil.js")} Game */

// One byte past the game's limit is enough for it to refuse a file.
const MOST_BYTES = 2 ** 20 + 1;

/**
 * What the game can ask of the page.
 * @param {Game} game
 * @param {() => void} onReady Called when the game first has something to show.
 */
export function makePage(game, onReady) {
  let isReady = false;
  let wantsFullscreen = false;
  // A browser allows this only just after a gesture, so a saved setting waits for the first one.
  const followFullscreen = () => {
    if (wantsFullscreen && !document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
    if (!wantsFullscreen && document.fullscreenElement) void document.exitFullscreen();
  };
  for (const gesture of ["keydown", "pointerup"]) window.addEventListener(gesture, followFullscreen, { once: true });

  return {
    /** @param {string} name */
    parameter: (name) => new URLSearchParams(location.search).get(name) ?? undefined,
    address: () => location.origin + location.pathname,
    hasOnlyTouch: () => matchMedia("(pointer: coarse)").matches,

    /** @param {string} text */
    announce(text) {
      element("status").textContent = text;
      if (!isReady) onReady();
      isReady = true;
    },

    /** @param {string} text */
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        game.showNotice("Copied. Paste it to a friend.");
      } catch {
        prompt("Copy this:", text);
      }
    },

    async paste() {
      let text;
      try {
        text = await navigator.clipboard.readText();
      } catch {
        text = prompt("Paste a link or code:");
      }
      if (text !== null) game.openText(text);
    },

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
    // Or a reload in the middle of the race would offer the challenge again, and not Continue.
    history.replaceState(null, "", location.pathname + location.search);
  };
  openFragment();
  window.addEventListener("hashchange", openFragment);

  document.addEventListener("paste", (event) => game.openText(event.clipboardData?.getData("text") ?? ""));
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return game.openText(event.dataTransfer?.getData("text") ?? "");
    try {
      game.openFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    } catch {
      game.showNotice(`Cannot read ${file.name}. Drop a mode file or a replay.`);
    }
  });

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  game.preferReducedMotion(reducedMotion.matches);
  reducedMotion.addEventListener("change", () => game.preferReducedMotion(reducedMotion.matches));
  document.addEventListener("visibilitychange", () => document.hidden && game.pauseRun());
}
