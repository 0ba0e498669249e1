import assert from "node:assert/strict";
import { test } from "node:test";

import { choose, frames, golden, until, useBrowser } from "./support.js";

const web = useBrowser();
/** A page that is not the game, for Back to lead to. */
const ELSEWHERE = "manifest.json";

/** Comes to the game from another page. */
async function arrive(address, state) {
  const page = await (await web.profile()).newPage();
  await page.goto(new URL(ELSEWHERE, web.site.url).href);
  await page.goto(new URL(address, web.site.url).href);
  await until(page, state);
  return page;
}

const pressBack = (page) => page.evaluate(() => history.back());

async function backTo(page, state) {
  await pressBack(page);
  await until(page, state);
  await frames(page, 3);
}

async function assertBackLeaves(page) {
  await pressBack(page);
  await page.waitForURL(new URL(ELSEWHERE, web.site.url).href);
}

test("Back goes up one menu at a time, and leaves the page from the title", async () => {
  const page = await arrive("", /^Title/);
  for (const id of ["settings", "controls"]) await choose(page, id);
  await backTo(page, /^Settings/);
  await backTo(page, /^Title/);
  await assertBackLeaves(page);
});

test("one Back leaves a title that was reached with Escape", async () => {
  const page = await arrive("", /^Title/);
  await choose(page, "records");
  await page.keyboard.press("Escape");
  await until(page, /^Title/);
  await frames(page, 3);
  await assertBackLeaves(page);
});

test("Back pauses a run, and then leaves it to be continued", async () => {
  const page = await arrive("?mode=wrap", /^Ready$/);
  await page.keyboard.press("ArrowUp");
  await until(page, /^Playing/);
  await backTo(page, /^Paused/);
  await backTo(page, /^Title\. Continue/);
  await assertBackLeaves(page);
});

test("Back keeps a link in the address, and does not open it again", async () => {
  const link = new URL(`#${golden("classic.coil")}`, web.site.url).href;
  const page = await arrive(link, /^Challenge/);
  await choose(page, "watch");
  await until(page, /^Watching/);
  await backTo(page, /^Challenge/);
  assert.equal(page.url(), link);
  await backTo(page, /^Title/);
  assert.equal(new URL(page.url()).hash, "");
  await assertBackLeaves(page);
});
