// Starts the game, or says plainly why it cannot.

import { forwardKeys, trustPixelRatio, unlockSound, watchPads } from "./devices.js";
import { download, element, fail } from "./load.js";
import { listen, makePage } from "./page.js";
import { storage } from "./storage.js";

const GRAPHICS_START_MS = 1500;

// Only now, so that filling the offline cache takes nothing from the first load.
function onReady() {
  element("loading").hidden = true;
  // Where workers are barred, as in some frames, the game still plays online.
  Promise.resolve().then(() => navigator.serviceWorker.register("worker.js")).catch(() => {});
}

async function start() {
  const program = WebAssembly.compileStreaming(download(new URL("coil_bg.wasm", import.meta.url)));
  const startSound = unlockSound();
  const [game] = await Promise.all([import("./coil.js"), trustPixelRatio()]);
  // The test below blocks the page, download included, until the browser's graphics have started.
  await Promise.race([program, new Promise((resolve) => setTimeout(resolve, GRAPHICS_START_MS))]);
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  // With the engine's own options, since it will be handed this same context.
  if (!canvas.getContext("webgl2", { antialias: false })) {
    fail("Coil needs WebGL2, which this browser lacks or has switched off. Turn on hardware acceleration, or try another browser.");
    return;
  }
  Object.assign(window, { coilPage: makePage(game, onReady), coilStorage: storage });
  canvas.addEventListener("webglcontextlost", () => {
    game.quit();
    fail("The browser took the graphics away, so the game is paused. Reload to continue your run.");
  });
  forwardKeys(canvas);
  await game.default({ module_or_path: program });
  canvas.focus();
  listen(game);
  watchPads(() => {
    game.wake();
    startSound();
  });
}

start().catch((error) => fail(`Coil could not start: ${error.message}`));
