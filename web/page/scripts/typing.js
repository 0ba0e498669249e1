// Shows a real text field over the game while something is typed, because only that brings up a phone's keyboard or an
// input method. The Rust half is src/platform/page/typing.rs.

import { element } from "./load.js";

/** @typedef {"name" | "code" | "address"} Kind */

/** The keyboard that a phone shows for each kind of text. */
const KEYBOARDS = {
  name: { inputMode: "text", autocapitalize: "words" },
  code: { inputMode: "text", autocapitalize: "characters" },
  address: { inputMode: "url", autocapitalize: "off" },
};
/** A code's field also takes dashes, and a whole link that is pasted in. */
const LONGEST_LINK = 500;

const field = () => /** @type {HTMLInputElement} */ (element("field"));

/** Returns the text field, while it is showing. */
export const openField = () => (element("typing").hidden ? null : field());

/**
 * @param {string} label
 * @param {Kind} kind
 * @param {string} text
 * @param {number} longest
 */
export function showField(label, kind, text, longest) {
  element("field-label").textContent = label;
  element("typing").hidden = false;
  Object.assign(field(), KEYBOARDS[kind], { value: text, maxLength: kind === "code" ? LONGEST_LINK : longest });
  // An iPhone ignores this, and shows its keyboard when the player taps the field.
  field().focus();
  if (kind === "name") field().select();
}

export function hideField() {
  element("typing").hidden = true;
  element("game").focus();
}

/**
 * Hands what is typed to the game.
 * @param {typeof import("./coil.js")} game
 */
export function forwardTyping(game) {
  field().addEventListener("input", () => game.typeText(field().value));
  // Enter in the field clicks the button too. A sandboxed frame may bar forms, and then never tells of a submit.
  element("typing").querySelector("button")?.addEventListener("click", (event) => {
    event.preventDefault();
    game.finishTyping();
  });
}
