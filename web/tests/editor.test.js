import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { choose, drop, frames, stored, until, useBrowser } from "./support.js";

const web = useBrowser();

const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] };
/** These are the places of the buttons on the phone's screen. */
const [CREATE, NEW_LEVEL, PORTAL, SHARE, COPY_LINK] = [[100, 648], [150, 372], [166, 502], [195, 608], [150, 528]];
const cell = (x, y) => [49 + 29.2 * x, 96 + 29.2 * y];

async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  return async (first, ...rest) => {
    // This waits long enough for the board to settle, and for no two taps to be a double one.
    await Promise.all([frames(page, 10), page.waitForTimeout(600)]);
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    await touch("touchEnd");
  };
}

test("a level is made, proved and shared by touch alone, and a friend plays and keeps it", async () => {
  const page = await web.open(await web.profile(PHONE), "", /^Title/);
  const stroke = await finger(page);
  await stroke(CREATE);
  await until(page, /^My levels/);
  await stroke(NEW_LEVEL);
  await until(page, /Solvable in 6 turns/);
  await stroke(cell(5, 0), cell(5, 8));
  await until(page, /No snake can get to/);
  await stroke(PORTAL);
  await stroke(cell(4, 4), cell(6, 2));
  await until(page, /Solvable in 7 turns/);
  await stroke(SHARE);
  await until(page, /^Share\. Share its link/);
  await stroke(COPY_LINK);
  await until(page, /Copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${web.site.url}#coil-`) && link.length < 200, link);

  await page.reload();
  await until(page, /^Title/);
  await choose(page, "create");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key, { delay: 200 });
  await until(page, /^Level 1\. Play\. Solvable in 7 turns/);
  const download = page.waitForEvent("download");
  await choose(page, "save-file");
  assert.equal((await download).suggestedFilename(), "level-1.toml");
  const file = readFileSync(await (await download).path(), "utf8");
  assert.match(file, /\.{4}1#\*\.\.E\.[^]*medals\.gold = 7/);
  await page.close();

  const friend = await web.open(await web.profile(), link, /^Level 1\. Play.*It is in My levels/);
  await friend.reload();
  await until(friend, /^Level 1\. Play/);
  assert.equal(friend.url(), link);
  await choose(friend, "play");
  for (const way of ["Right", "Down", "Left", "Down", "Right", "Right", "Right"]) await friend.keyboard.press(`Arrow${way}`);
  await until(friend, /^New record\. Score 1\. Play again\. 7 turns\. .*Gold is yours/);
  assert.equal(friend.url(), web.site.url);

  // The friend now opens the same level as a file, with Open a file, since a phone cannot drop one.
  for (const id of ["main-menu", "create"]) await choose(friend, id);
  const [chooser] = await Promise.all([friend.waitForEvent("filechooser"), choose(friend, "open-file")]);
  await chooser.setFiles({ name: "level-1.toml", mimeType: "application/octet-stream", buffer: Buffer.from(file) });
  await until(friend, /^Ready/);
  assert.equal((await stored(friend, "levels.json")).levels.length, 1);
});

test("a puzzle of the journey waits through a reload, and another game's level is played when dropped", async () => {
  const page = await web.open(await web.profile(), "?mode=take-your-time", /^Ready/);
  for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "z"]) await page.keyboard.press(key);
  await until(page, /^Playing\. Score 0\. 1 turn$/);
  await page.reload();
  await until(page, /^Paused/);
  await page.keyboard.press("Enter");
  await until(page, /^Playing\. Score 0\. 1 turn$/);

  await drop(page, "own.nsnake", "start\n######\n#@   #\n#    #\n######\nend\n");
  await until(page, /^Ready\. The snake is bent/);
});
