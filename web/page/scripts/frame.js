// Handles running in a frame on another site, such as a game portal. The Rust half is src/platform/page/frame.rs.

import { element } from "./load.js";

/**
 * Returns the address for links. In a frame, as on itch.io, that is the address that the build was given, because the
 * frame's own is not one to send a friend to.
 */
export function ownAddress() {
  const builtIn = window.top !== window && document.documentElement.dataset.address;
  return builtIn || location.origin + location.pathname;
}

/** @param {string} origin It is "null" for a sandbox. */
const hostOf = (origin) => (origin === "null" ? "" : new URL(origin).hostname);

/**
 * Says whether the game is in a frame on another site, in WebKit. That browser lets such a frame store data without an
 * error, and forgets it all when it quits.
 */
export function isForgetfulFrame() {
  const isWebKit = navigator.vendor.startsWith("Apple");
  const outermost = [...(location.ancestorOrigins ?? [])].at(-1);
  return isWebKit && outermost !== undefined && hostOf(outermost) !== location.hostname;
}

/**
 * Shows a dialog with a link to the game's own address. It has to be a real link, because Safari opens a tab only from
 * the press itself, and the game's next frame is too late.
 * @param {string} fragment What the game has stored so far.
 */
export function offerOwnAddress(fragment) {
  const dialog = /** @type {HTMLDialogElement} */ (element("frame"));
  element("own-address").setAttribute("href", ownAddress() + fragment);
  element("stay").onclick = () => dialog.close();
  dialog.onclose = () => element("game").focus();
  dialog.showModal();
}
