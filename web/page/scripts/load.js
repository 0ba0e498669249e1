// Runs the loading screen, which also says why the game has stopped if it does.

/** The progress bar moves only this often, because painting it on every frame would take time from the compiler. */
const BAR_STEP_MS = 200;

export class DownloadError extends Error {}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} message */
export function fail(message) {
  element("loading").hidden = false;
  element("progress").hidden = element("waiting").hidden = true;
  element("problem").textContent = message;
  element("status").textContent = message;
  Object.assign(element("reload"), { hidden: false, onclick: () => location.reload() }).focus();
}

/**
 * Returns the button that the page is showing over the game, if any. While there is one, keys and gamepads go to the
 * page.
 * @returns {HTMLElement | null}
 */
export function pageButton() {
  return document.querySelector("#reload:not([hidden]), dialog[open] #done, dialog[open] #stay");
}

/**
 * Fetches the program so that it compiles as it arrives, and moves the progress bar.
 * @param {URL} address
 * @returns {Promise<Response>}
 */
export async function download(address) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok || !response.body) throw new DownloadError();
  // The bar's maximum is the size that the build wrote into the page, because a compressing host reports another size.
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  let [bytes, shownAt] = [0, performance.now()];
  const show = () => {
    progress.value = bytes;
    shownAt = performance.now();
  };
  const counter = new TransformStream({
    transform(chunk, onward) {
      bytes += chunk.length;
      if (performance.now() > shownAt + BAR_STEP_MS) show();
      onward.enqueue(chunk);
    },
    flush: show,
  });
  // The type is set here because some hosts get it wrong.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}
