// Makes the browser's keys, pads, screen and sound behave as a game needs.

import { element, pageButton } from "./load.js";
import { openField } from "./typing.js";

const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "F1"];
const PAD_POLL_MS = 50;
const STICK_PUSHED = 0.5;

/**
 * Sends every key to the canvas, even if the canvas has not been clicked, and keeps keys from scrolling the page. The
 * browser's own shortcuts still work.
 * @param {HTMLElement} canvas
 */
export function forwardKeys(canvas) {
  window.addEventListener("keydown", (event) => {
    if (pageButton()) return;
    // While there is a text field, only Escape goes to the game, unless it is for an input method.
    const isBack = event.code === "Escape" && !event.isComposing;
    if (openField() && !isBack) return;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (SCROLLING_KEYS.includes(event.code) && !isShortcut) event.preventDefault();
    if (event.target !== canvas && event.code !== "Tab") {
      canvas.focus();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  });
  // A tap on the game takes the focus from the text field, and the next key gives it back.
  window.addEventListener("keydown", (event) => {
    const field = openField();
    if (!field || event.target !== canvas || ["Escape", "Tab"].includes(event.code)) return;
    event.stopPropagation();
    field.focus();
  }, true);
  // The browser's menu has nothing to offer for a game, and would cover the inspector's own.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // This stops Safari from zooming on a pinch, which it does whatever `touch-action` says.
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}

/**
 * Polls the gamepads, and calls `onUse` while one is in use. An idle game looks at them too seldom to
 * see a short press. A gamepad also presses any button that the page is showing over the game.
 * @param {() => void} onUse
 */
export function watchPads(onUse) {
  /** @param {Gamepad | null} pad */
  const isInUse = (pad) =>
    pad?.buttons.some((button) => button.pressed) || pad?.axes.slice(0, 2).some((axis) => Math.abs(axis) > STICK_PUSHED);
  let wasInUse = false;
  /** @type {HTMLElement | null} */
  let pressed = null;
  setInterval(() => {
    const inUse = !document.hidden && Array.from(navigator.getGamepads?.() ?? []).some(isInUse);
    if (inUse) onUse();
    // The game heeds a pad only while it has the focus, which a text field takes from it.
    if (inUse && openField()) element("game").focus();
    if (inUse && !wasInUse) pressed = pageButton();
    // The button is clicked on release, so that the game does not get the same press.
    if (!inUse && wasInUse) pressed?.click();
    wasInUse = inUse;
  }, PAD_POLL_MS);
}

/**
 * Corrects the size of the canvas in a browser that emulates a phone.
 *
 * The engine sizes its canvas by the browser's count of device pixels. A browser that emulates a
 * phone counts those of the real screen, which blurs the picture and shifts every touch. There the
 * count is removed, so that the engine multiplies by the pixel ratio instead.
 */
export async function trustPixelRatio() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => {
    const observer = new ResizeObserver(([first]) => {
      observer.disconnect();
      resolve(first);
    });
    observer.observe(document.documentElement);
  });
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/**
 * Starts the game's sound at the player's first gesture, and suspends it while the tab is hidden.
 *
 * The engine makes its audio context before any gesture, so the browser starts it suspended. Call
 * this before importing coil.js, which keeps the `AudioContext` that it finds then.
 * @returns {() => void} A function that starts the sound, for a gesture that comes with no event.
 */
export function unlockSound() {
  if (!window.AudioContext) return () => {};
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const follow = () => {
    for (const context of contexts.filter(({ state }) => state !== "closed")) {
      void (document.hidden ? context.suspend() : context.resume());
    }
  };
  for (const event of ["keydown", "pointerup", "touchend", "gamepadconnected", "visibilitychange"]) {
    window.addEventListener(event, follow, true);
  }
  return follow;
}
