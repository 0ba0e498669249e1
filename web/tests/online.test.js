import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { PROGRAM, desktop, relay, scratch, start } from "./programs.js";
import { SITE, choose, frames, moveTo, status, stored, until, useBrowser } from "./support.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 520 } };
const RESULT = /^(\w+ wins|A draw).*: \d/;
const web = useBrowser();

const lastReplay = async (page) => (await stored(page, "last-run.json")).replay;

/** Pretends that a tab is hidden or shown, because headless Chromium hides no tab by itself. */
const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Types into the page's own text field, over whatever it offers. */
async function giveName(page, name) {
  await page.waitForFunction(() => document.activeElement.id === "field");
  await page.keyboard.insertText(name);
  await page.keyboard.press("Enter");
}

async function copyLink(page) {
  await until(page, /^Room\. Start: 1 player/);
  for (const id of ["invite", "invite.copy"]) await choose(page, id);
  await until(page, /Copied/);
  await page.keyboard.press("Escape");
  await until(page, /^Room/);
  return page.evaluate(() => navigator.clipboard.readText());
}

async function makeRoom(address) {
  const page = await web.open(await web.profile({ ...CLIPBOARD, viewport: { width: 400, height: 300 } }), address, /^Title/);
  for (const id of ["together", "online", "make-room"]) await choose(page, id);
  await giveName(page, "Ann");
  return { page, link: await copyLink(page) };
}

/** Has everyone say that they are ready, and waits for the result. Returns whether that has decided the match. */
async function playRound(ann, bob, cy) {
  await Promise.all([ann, bob].map((page) => page.keyboard.press("Enter")));
  cy.press("Return");
  await until(ann, /^(Get ready|Playing)/);
  await ann.keyboard.press("ArrowUp");
  const [result] = await Promise.all([until(ann, RESULT), until(bob, /^(Get ready|Playing)/).then(() => until(bob, RESULT))]);
  await cy.until(/wins|draw/);
  await frames(ann, 30);
  return result.includes("wins the match");
}

async function watchEveryRound(page, count) {
  for (let round = 1; round <= count; round++) {
    await choose(page, `round-${round}`);
    await until(page, /^(\w+ wins|A draw)\. Watch/);
    await page.keyboard.press("Enter");
    await until(page, /^Watching/);
    await page.keyboard.press("Escape");
    await until(page, /wins the match/);
  }
}

async function watchEveryRoundOnDesktop(game, count) {
  for (let round = 1; round <= count; round++) {
    // The rounds are one row, under the main button and the row of small ones.
    game.press("Down", "Down", ...Array(round - 1).fill("Right"), "Return", "Return");
    await game.until(/Watching/);
    game.press("Escape");
    await game.until(/wins the match/);
  }
}

test("two pages and a desktop play a match and a rematch, one reloads, and each can watch every round", async () => {
  const { address } = await relay();
  const { page: ann, link } = await makeRoom(`?relay=ws://${address}`);
  assert.match(link, new RegExp(`^${web.site.url}#room=[A-Z]{8}&relay=ws://${address}$`));
  const bob = await web.open(await web.profile({ viewport: { width: 320, height: 320 } }), link, /call you/);
  await giveName(bob, "Bob");
  await until(ann, /Here: Ann, Bob/);
  const cy = await desktop("Cy", link);
  await until(ann, /Here: Ann, Bob, Cy/);
  await cy.until(/Room/);
  // Confirm steps the wins needed up, and goes round from 7 to 1.
  for (let step = 0; step < 6; step++) await choose(ann, "wins-needed");
  await until(ann, /Wins needed: 2/);
  await moveTo(ann, "start");

  assert.equal(await playRound(ann, bob, cy), false);
  await bob.reload();
  await until(bob, RESULT);
  for (const count of [1, 2]) {
    while (!(await playRound(ann, bob, cy)));
    const { matches } = await stored(ann, "matches.json");
    assert.equal(matches.length, count);
    assert.deepEqual(matches[0].players.map(({ name }) => name.person), ["Ann", "Bob", "Cy"]);
    const rounds = matches[0].rounds.length;
    await Promise.all([watchEveryRound(ann, rounds), watchEveryRound(bob, rounds)]);
    await watchEveryRoundOnDesktop(cy, rounds);
    assert.deepEqual((await stored(bob, "matches.json")).matches, matches);
    assert.deepEqual(cy.stored("matches.json").matches, matches);
  }
});

test("a page agrees with the desktop on every tick of a round with many twists and a bot", async () => {
  const [{ address }, cwd] = [await relay("--site", SITE), scratch()];
  const twists = "remains walls warp holes bonus poison locks crates mines drift shells storm".split(" ");
  const starts = "[[[4, 3], [3, 3]], [[12, 11], [13, 11]], [[12, 3], [13, 3]]]";
  writeFileSync(join(cwd, "all.toml"), `twists = ${JSON.stringify(twists)}\nplay.max_ticks = 120\nstart.snakes = ${starts}`);
  const pilot = start(PROGRAM, ["--data-dir", ".", "join", `ws://${address}/den`, "--mode", "all.toml", "--seed", "1", "--record", "round.coil"], { cwd });
  await once(createInterface(pilot.stderr), "line");
  const page = await web.open(await web.profile({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 520 } }), `http://${address}/#room=den`, /call you/);
  await giveName(page, "Bob");
  await until(page, /Here: careful, Bob/);
  await choose(page, "start");
  await until(page, /^Playing/);
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
    await page.keyboard.press(key);
    await frames(page, 10);
  }
  assert.deepEqual(await pilot.ended, [0, null]);
  await until(page, /^(\w+ wins|A draw)/);
  const replay = readFileSync(join(cwd, "round.coil"), "utf8").trim();
  // The replays are compared tick by tick. Their codes differ, because the pilot's is marked as piloted.
  const everyTick = (code) => String(execFileSync(PROGRAM, ["--data-dir", cwd, "replay", code, "--json"], { stdio: "pipe" }));
  assert.equal(everyTick(await lastReplay(page)), everyTick(replay));
  assert.match(String(execFileSync(PROGRAM, ["--data-dir", cwd, "replay", replay])), /tick 120, (?!.*left)/);
});

test("Champion plays alike on a page and on a desktop", async () => {
  const { address } = await relay();
  const { page, link } = await makeRoom(`?relay=ws://${address}`);
  for (const seat of ["seat-3", "seat-4"]) {
    await moveTo(page, seat);
    await page.keyboard.press("ArrowLeft");
    await until(page, /Champion bot/);
  }
  const cy = await desktop("Cy", link);
  await until(page, /Here: Ann, Cy/);
  await cy.until(/Room/);
  cy.press("Return");
  await choose(page, "start");

  // A round has a result only if both have had the same hash after every tick.
  await until(page, /^(Fang wins|Pip wins|A draw)/);
  await cy.until(/wins|draw/);
  assert.equal(cy.stored("last-run.json").replay, await lastReplay(page));
});

test("a host who hides or closes the tab keeps the room, and a restart of the relay loses nothing", async () => {
  const { address, child } = await relay("--site", SITE);
  const { page: first, link } = await makeRoom(`http://${address}/`);
  assert.match(link, new RegExp(`^http://${address}/#room=[A-Z]{8}$`));
  await choose(first, "party-board");
  await first.waitForFunction(() => localStorage.getItem("coil/rooms.json").includes("wrap"));
  await setHidden(first, true);
  const guest = await web.open(await web.profile({ viewport: { width: 320, height: 320 } }), link, /call you/);
  await giveName(guest, "Bob");
  await until(guest, /^The host is away/);
  await setHidden(first, false);
  await until(guest, /^Room\. Ready\..*Here: Ann, Bob/);

  await until(first, /Here: Ann, Bob/);
  for (const page of [guest, first]) await choose(page, "start");
  await until(guest, /^Playing/);
  await setHidden(first, true);
  await until(guest, /^Bob wins.*Ann dropped out/);
  await setHidden(first, false);
  await until(first, /^Bob wins\. Score \d+\. Next round: 2 players/);
  const replay = await lastReplay(guest);
  assert.equal(await lastReplay(first), replay);
  assert.match(String(execFileSync(PROGRAM, ["--data-dir", scratch(), "replay", replay], { stdio: "pipe" })), /\(died: left\) \//);

  await first.close();
  child.kill();
  await until(guest, /^Bob wins.*Not connected.*The connection is lost/);
  await relay("--site", SITE, "--listen", address);
  const host = await web.open(first.context(), link, /^Room\. Start: 2 players.*Here: Ann, Bob/);
  await moveTo(host, "match");
  assert.match(await status(host), /This match: 0–1/);
  await until(guest, /^Bob wins.*Ready\. .*Ann: 0 · Bob: 1/);
});

test("a phone on a static host is told what works, and types a relay and a Chinese name on its own keyboard", async () => {
  const { address } = await relay();
  const page = await web.open(await web.profile(PHONE), "", /^Title/);
  for (const id of ["together", "online"]) await choose(page, id);
  await until(page, /^Online\. Open a friend’s link\..*play a party here, or host on your Wi-Fi/);

  await choose(page, "relay");
  await page.getByLabel(/server’s address/).tap();
  await page.keyboard.type(address);
  await page.getByRole("button", { name: "Done" }).tap();
  await until(page, /^Online/);
  await choose(page, "join-room");
  await page.getByLabel(/room’s code/).fill("bcdf-ghjk");
  await page.keyboard.press("Enter");

  // The field offers a made-up name, and an input method replaces it.
  const field = page.getByLabel("What should your friends call you?");
  await field.waitFor();
  assert.match(await field.inputValue(), /^[A-Z][a-z]+$/);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "xiaolong", selectionStart: 8, selectionEnd: 8 });
  await session.send("Input.insertText", { text: "小龙" });
  await until(page, /^小龙_/);
  await page.keyboard.press("Enter");
  await until(page, /There is no room BCDF-GHJK/);

  await page.keyboard.press("Escape");
  await until(page, /^BCDF-GHJK_/);
  await page.keyboard.press("Escape");
  await until(page, /^Online/);
  await choose(page, "make-room");
  await until(page, /Here: 小龙/);
  assert.equal(await page.locator("#typing").isVisible(), false);
});

test("a pad puts the text field away, and gets letters to pick", async () => {
  const { address } = await relay();
  const page = await web.open(await web.profile(), `#room=BCDFGHJK&relay=ws://${address}`, /call you/);
  await page.locator("#field").waitFor();
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    window.pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  await frames(page, 4);
  const down = 13;
  for (const value of [1, 0, 1, 0, 1, 0]) {
    await page.evaluate(([index, value]) => (window.pad.buttons[index] = { pressed: value > 0, touched: false, value }), [down, value]);
    await Promise.all([frames(page, 4), page.waitForTimeout(150)]);
  }
  await until(page, /_\. [A-Z]\. What should/);
  assert.equal(await page.locator("#typing").isVisible(), false);
});

test("a relay sends the page in under a third of its size", async () => {
  const { address } = await relay("--site", SITE);
  const page = await web.open(await web.profile(), `http://${address}/`, /^Title/);
  const loads = await page.evaluate(() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((load) => load.toJSON()));
  const program = loads.find(({ name }) => name.endsWith(".wasm"));
  const plainSize = statSync(join(SITE, new URL(program.name).pathname)).size;
  assert.equal(program.decodedBodySize, plainSize);
  const sent = loads.reduce((sum, load) => sum + load.transferSize, 0);
  console.log(`${sent} bytes were sent, for a program of ${plainSize}`);
  assert.ok(sent > plainSize / 10 && sent < Math.min(plainSize, 22e6) / 3, String(sent));
});
