// The loading screen.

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
  element("progress").hidden = true;
  element("problem").textContent = message;
  element("status").textContent = message;
}

/**
 * Fetches the program so that it compiles as it arrives, and moves the progress bar.
 * @param {URL} address
 * @returns {Promise<Response>}
 */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the download failed with status ${response.status}`);
  // The bar knows the size from the build, since a compressing host reports another.
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const counter = new TransformStream({
    transform(chunk, onward) {
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // The type is set here because some hosts get it wrong.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}
