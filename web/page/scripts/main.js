// Starts the game, or says plainly why it cannot.

import { forwardKeys, trustPixelRatio, unlockSound, watchPads } from "./devices.js";
import { fonts } from "./fonts.js";
import { DownloadError, download, element, fail, pageButton } from "./load.js";
import { online } from "./online.js";
import { listen, makePage } from "./page.js";
import { storage } from "./storage.js";
import { openField } from "./typing.js";
import { expectedLanguage, say, setLanguage } from "./words.js";

const GRAPHICS_START_MS = 1500;
/** If the language's font takes longer than this, the game starts in English, and changes when the font arrives. */
const FONT_PATIENCE_MS = 10_000;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Hides the loading screen, and starts the service worker. That waits until now, so that filling the offline cache does
// not slow the first load.
function onReady() {
  element("loading").hidden = true;
  // A failure is ignored. Where workers are barred, as in some frames, the game still plays, though not offline.
  Promise.resolve().then(() => navigator.serviceWorker.register("worker.js")).catch(() => {});
}

async function start() {
  const tag = expectedLanguage();
  setLanguage(tag);
  const [language] = tag.split("-");
  const font = fonts.exists(language) ? fonts.request(language) : undefined;
  const program = WebAssembly.compileStreaming(download(new URL("coil_bg.wasm", import.meta.url)));
  // A download that fails at once would count as unhandled. It is reported below, where it is awaited.
  program.catch(() => {});
  const startSound = unlockSound();
  const [game] = await Promise.all([import("./coil.js"), trustPixelRatio()]);
  // The test below blocks the page, download included, until the browser's graphics have started.
  await Promise.race([program, sleep(GRAPHICS_START_MS)]);
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  // The context is made with the engine's own options, because the engine will be handed this same context.
  if (!canvas.getContext("webgl2", { antialias: false })) {
    fail(say("page-needs-webgl"));
    return;
  }
  Object.assign(window, { coilPage: makePage(game, onReady), coilStorage: storage, coilOnline: online, coilFonts: fonts });
  canvas.addEventListener("webglcontextlost", () => {
    game.quit();
    fail(say("page-graphics-lost"));
  });
  // A panic ends the program, and would otherwise leave its last picture standing with no word.
  window.addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail(say("page-crashed"));
  });
  forwardKeys(canvas);
  await Promise.race([font, program.then(() => sleep(FONT_PATIENCE_MS))]);
  await game.default({ module_or_path: program });
  if (!pageButton() && !openField()) canvas.focus();
  listen(game);
  watchPads(() => {
    game.wake();
    startSound();
  });
}

start().catch((error) => fail(error instanceof DownloadError ? say("page-download-failed") : say("page-cannot-start", error.message)));
