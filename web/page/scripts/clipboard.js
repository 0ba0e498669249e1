// Copies and pastes by whatever means the browser allows. A frame on another host allows few.

import { element } from "./load.js";
import { say } from "./words.js";

/**
 * @param {string} text
 * @returns {Promise<"copied" | "shared" | "shown">}
 */
export async function copy(text) {
  if ((await succeeds(() => navigator.clipboard.writeText(text))) || copyByCommand(text)) return "copied";
  if (await succeeds(() => navigator.share({ text }))) return "shared";
  await ask(say("page-copy-this"), text);
  return "shown";
}

/** @returns {Promise<string>} Empty if the player gives none. */
export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return ask(say("page-paste-here"), "");
  }
}

/** @param {() => Promise<void>} attempt */
async function succeeds(attempt) {
  try {
    await attempt();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
function copyByCommand(text) {
  let wasAsked = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    wasAsked = true;
  };
  document.addEventListener("copy", supply);
  const wasAllowed = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return wasAllowed && wasAsked;
}

/**
 * Shows a text box, since a sandbox may bar `prompt`, and gives what it holds when it is closed.
 * @param {string} request
 * @param {string} text
 * @returns {Promise<string>}
 */
function ask(request, text) {
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
  const box = /** @type {HTMLTextAreaElement} */ (element("text"));
  element("request").textContent = request;
  Object.assign(box, { value: text, readOnly: text !== "" });
  element("done").onclick = () => dialog.close();
  dialog.showModal();
  box.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      element("game").focus();
      resolve(box.value);
    };
  });
}
