// A frame on another site, as a game portal makes. The other half of src/platform/page/frame.rs.

import { element } from "./load.js";

/** A frame's own address, as on itch.io, is not one to send a friend to. */
export function ownAddress() {
  const builtIn = window.top !== window && document.documentElement.dataset.address;
  return builtIn || location.origin + location.pathname;
}

/** @param {string} origin It is "null" for a sandbox. */
const hostOf = (origin) => (origin === "null" ? "" : new URL(origin).hostname);

/** WebKit lets such a frame store without an error, and forgets it all when the browser quits. */
export function isForgetfulFrame() {
  const isWebKit = navigator.vendor.startsWith("Apple");
  const outermost = [...(location.ancestorOrigins ?? [])].at(-1);
  return isWebKit && outermost !== undefined && hostOf(outermost) !== location.hostname;
}

/**
 * A real link, since Safari opens a tab only from the press itself, and the game's next frame is too late.
 * @param {string} fragment What the game has stored so far.
 */
export function offerOwnAddress(fragment) {
  const dialog = /** @type {HTMLDialogElement} */ (element("frame"));
  element("own-address").setAttribute("href", ownAddress() + fragment);
  element("stay").onclick = () => dialog.close();
  dialog.onclose = () => element("game").focus();
  dialog.showModal();
}
