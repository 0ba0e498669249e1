// Copies and pastes by whatever means the browser allows. In a frame on another site, it allows few.

import { element } from "./load.js";
import { say } from "./words.js";

/**
 * @param {string} text
 * @param {boolean} isPhone A phone is offered the system's share sheet, which can copy too.
 * @returns {Promise<boolean>} Whether the text went to the clipboard.
 */
export async function copy(text, isPhone) {
  if (isPhone && (await share(text))) return false;
  if ((await succeeds(() => navigator.clipboard.writeText(text))) || copyByCommand(text)) return true;
  // The last resort is a dialog with a Copy button. Safari copies only inside the handler of a press, and the game's
  // next frame is too late for that.
  let isCopied = false;
  element("copy").onclick = () => (isCopied = copyByCommand(text)) && element("done").click();
  await ask(say("page-copy-this"), text);
  return isCopied;
}

/**
 * @param {string} text A link comes last, on a line of its own.
 * @returns {Promise<boolean>} Whether the sheet was shown, even if it was then dismissed.
 */
async function share(text) {
  const lines = text.split("\n");
  const url = /^https?:/.test(lines[lines.length - 1]) ? lines.pop() : undefined;
  try {
    await navigator.share({ title: "Coil", text: lines.join("\n") || undefined, url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @returns {Promise<string>} The pasted text, which is empty if the player gives none. */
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
 * Shows a text box, and returns what it holds when it is closed. `prompt` would do the same, but a sandbox may bar it.
 * @param {string} request
 * @param {string} text
 * @returns {Promise<string>}
 */
function ask(request, text) {
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
  const box = /** @type {HTMLTextAreaElement} */ (element("text"));
  element("request").textContent = request;
  Object.assign(box, { value: text, readOnly: text !== "" });
  element("copy").hidden = text === "";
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
