import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterEach, test } from "node:test";

import { SITE, choose, frames, status, until, useBrowser } from "./support.js";

const PROGRAM = process.env.COIL_PROGRAM ?? assert.fail("set COIL_PROGRAM to the desktop's coil");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const web = useBrowser();
const [children, folders] = [[], []];

afterEach(() => {
  children.splice(0).forEach((child) => child.kill());
  folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
});

function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "coil-")));
  return folders.at(-1);
}

function start(command, words, options) {
  const child = spawn(command, words, options);
  children.push(child);
  return Object.assign(child, { ended: once(child, "exit") });
}

async function relay(...more) {
  const child = start(PROGRAM, ["relay", "--listen", "0", ...more]);
  const [line] = await once(createInterface(child.stderr), "line");
  return { child, address: line.match(/ws:\/\/([\d.:]+)/)[1] };
}

async function eventually(look) {
  for (let tries = 0; tries < 600 && !look(); tries++) await new Promise((resolve) => setTimeout(resolve, 100));
  return look() || assert.fail(`still waiting for ${look}`);
}

const lastReplay = (page) => page.evaluate(() => Object.values(localStorage).join().match(/coil-[\w-]{20,}/)?.[0]);

/** Pretends that a tab is hidden or shown, because headless Chromium hides no tab by itself. */
const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

async function makeRoom(address) {
  const page = await web.open(await web.profile(CLIPBOARD), address, /^Title/);
  for (const id of ["together", "online", "make-room"]) await choose(page, id);
  await until(page, /^Room\. Start: 1 player/);
  for (const id of ["invite", "invite.copy"]) await choose(page, id);
  await until(page, /Copied/);
  return { page, link: await page.evaluate(() => navigator.clipboard.readText()) };
}

test("a desktop window and a page that follows a link play one round, and keep the same replay", async () => {
  const [{ address }, data] = [await relay(), scratch()];
  const screen = start("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "640x400x24"]);
  const env = { ...process.env, DISPLAY: `:${String((await once(screen.stdout, "data"))[0]).trim()}`, WAYLAND_DISPLAY: "", ALSA_CONFIG_PATH: "/dev/null" };
  const { page, link } = await makeRoom(`?relay=ws://${address}`);
  assert.match(link, new RegExp(`^${web.site.url}#room=[A-Z]{8}&relay=ws://${address}$`));
  await page.keyboard.press("Escape");

  start(PROGRAM, ["--data-dir", data, "--lang", "en", "--join", link], { env, stdio: "ignore" });
  await until(page, /Here: P1, P2/);
  await choose(page, "start");
  await until(page, /^Get ready/);
  await page.keyboard.press("ArrowUp");
  await until(page, /^P2 wins\. Score \d+\. Next round/);
  const kept = await eventually(() => {
    try {
      return JSON.parse(readFileSync(join(data, "last-run.json"), "utf8")).data.replay;
    } catch {
      return undefined;
    }
  });
  assert.equal(await lastReplay(page), kept);
  const end = JSON.parse(execFileSync(PROGRAM, ["--data-dir", data, "replay", kept, "--json", "--last"]));
  assert.deepEqual([end.winner, end.snakes[0].heading, end.snakes[0].death], [1, "up", "wall"]);
});

test("a page agrees with the desktop on every tick of a round with many twists and a bot", async () => {
  const [{ address }, cwd] = [await relay("--site", SITE), scratch()];
  const twists = "remains walls warp holes bonus poison locks crates mines drift shells storm".split(" ");
  const starts = "[[[4, 3], [3, 3]], [[12, 11], [13, 11]], [[12, 3], [13, 3]]]";
  writeFileSync(join(cwd, "all.toml"), `twists = ${JSON.stringify(twists)}\nplay.max_ticks = 120\nstart.snakes = ${starts}`);
  const pilot = start(PROGRAM, ["--data-dir", ".", "join", `ws://${address}/den`, "--mode", "all.toml", "--seed", "1", "--record", "round.coil"], { cwd });
  await once(createInterface(pilot.stderr), "line");
  const page = await web.open(await web.profile({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 520 } }), `http://${address}/#room=den`, /^Playing/);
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

test("a host who hides the tab keeps the room and the seat, and is told when the relay goes", async () => {
  const { address, child } = await relay("--site", SITE);
  const { page: host, link } = await makeRoom(`http://${address}/`);
  assert.match(link, new RegExp(`^http://${address}/#room=[A-Z]{8}$`));
  await host.keyboard.press("Escape");
  await until(host, /^Room/);
  await choose(host, "party-board");
  await setHidden(host, true);
  const guest = await web.open(await web.profile({ viewport: { width: 320, height: 320 } }), link, /^Room\. Start: 1 player/);
  await setHidden(host, false);
  await until(guest, /^Room\. Waiting: for P1 to start\. Here: P1, P2/);

  await until(host, /Here: P1, P2/);
  await choose(host, "start");
  await until(guest, /^Playing/);
  await setHidden(host, true);
  await until(guest, /^P2 wins/);
  await setHidden(host, false);
  await until(host, /^P2 wins\. Score \d+\. Next round: 2 players/);
  const replay = await lastReplay(guest);
  assert.equal(await lastReplay(host), replay);
  assert.match(String(execFileSync(PROGRAM, ["--data-dir", scratch(), "replay", replay])), /\(died: left\) \//);

  await host.reload();
  await until(host, /(Start|Next round): 2 players/);
  child.kill();
  await until(guest, /^P2 wins.*Not connected/);
  await guest.keyboard.press("Enter");
  assert.match(await until(guest, /^Not connected/), /Try again\. The relay is gone/, await status(guest));
});
