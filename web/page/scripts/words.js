// Translates the page's own few words. `scripts/web` copies them from crates/rules/assets/locales/ into index.html,
// since they are needed before the game has arrived, and after it has stopped.

import { element } from "./load.js";
import { storage } from "./storage.js";

/** @type {Record<string, Record<string, string>>} This has the words by language tag, and then by id. */
const WORDS = JSON.parse(element("words").textContent ?? "");

/**
 * Finds the language that is nearest to a tag, by the same rule as crates/rules/src/localization/.
 * @param {string} wanted
 */
function nearestTag(wanted) {
  const tag = wanted.trim().split(/[.@]/)[0].replaceAll("_", "-").toLowerCase();
  const tags = Object.keys(WORDS);
  return tags.find((own) => own.toLowerCase() === tag) ?? tags.find((own) => own.split("-")[0] === tag.split("-")[0]);
}

function storedTag() {
  try {
    return JSON.parse(storage.read("settings.json") ?? "").data.language;
  } catch {
    return undefined;
  }
}

/** Returns the language that the game will choose once it runs. */
export function expectedLanguage() {
  const wishes = [new URLSearchParams(location.search).get("lang"), storedTag(), ...navigator.languages];
  return wishes.map((wish) => nearestTag(String(wish))).find(Boolean) ?? "en";
}

/**
 * @param {string} id
 * @param {string} [detail]
 */
export function say(id, detail = "") {
  const words = WORDS[nearestTag(document.documentElement.lang) ?? "en"][id] ?? WORDS.en[id];
  return words.replace(/\{ *\$detail *\}/g, () => detail);
}

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  for (const node of document.querySelectorAll("[data-words]")) {
    const [id, attribute] = (node.getAttribute("data-words") ?? "").split(" as ");
    if (attribute) node.setAttribute(attribute, say(id));
    else node.textContent = say(id);
  }
}
