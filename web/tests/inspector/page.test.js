import assert from "node:assert/strict";
import { test } from "node:test";

import { EASY, frames, until, useBrowser } from "../support.js";

const web = useBrowser();

/** These are the places of the inspector's widgets, and of the board's cells, in a window of this size. */
const WINDOW = { viewport: { width: 1280, height: 720 } };
const [STEP_ONE_TICK, FIRST_TICK, LAST_TICK, SAVE_POSITION] = [[110, 12], [17, 521], [132, 521], [1168, 686]];
const cell = (x, y) => [402 + 22.2 * x, 125 + 22.2 * y];

async function click(page, [x, y], button = "left") {
  await page.mouse.move(x, y);
  await frames(page, 2);
  await page.mouse.click(x, y, { button });
  await frames(page, 4);
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await frames(page, 2);
  await page.mouse.down();
  await frames(page, 2);
  await page.mouse.move(...to);
  await frames(page, 2);
  await page.mouse.up();
  await frames(page, 4);
}

test("the page's inspector edits the board, goes back in time, undoes, and saves a position", async () => {
  const page = await web.open(await web.profile(WINDOW), EASY, /^Ready$/);
  await page.keyboard.press("F1");
  await frames(page, 20);

  // A right-click opens the inspector's menu, whose first choice adds food.
  const [x, y] = cell(5, 3);
  await page.evaluate(() => addEventListener("contextmenu", (event) => (window.hasBrowsersMenu = !event.defaultPrevented)));
  await click(page, [x, y], "right");
  assert.equal(await page.evaluate(() => window.hasBrowsersMenu), false);
  await click(page, [x + 30, y + 38]);
  await drag(page, cell(5, 3), cell(5, 7));
  await click(page, STEP_ONE_TICK);
  await until(page, /^Playing\. Score 1/);

  await click(page, FIRST_TICK);
  await until(page, /^Playing\. Score 0/);
  await click(page, LAST_TICK);
  await until(page, /^Playing\. Score 1/);

  await page.keyboard.down("Control");
  await page.keyboard.press("z");
  await frames(page, 4);
  await page.keyboard.up("Control");
  await until(page, /^Playing\. Score 0/);

  await click(page, SAVE_POSITION);
  const saved = await page.evaluate(() => localStorage.getItem("coil/modes/my-position.toml"));
  assert.match(saved, /start\.food = \[\[5, 3\], /);
});
