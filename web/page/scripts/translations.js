// Fetches a translation for src/language/fetched.rs. The worker keeps them all for offline play.

import { onDemand } from "./on-demand.js";

export const translations = onDemand(async (tag) => {
  const response = await fetch(new URL(`${tag}.ftl`, import.meta.url));
  const text = await response.text();
  // A hotel's network or a careless host may answer with a page.
  if (!response.ok || !/^language-name/m.test(text)) throw new Error(`${response.url} is no translation`);
  return text;
});
