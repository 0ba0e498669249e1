import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";

import { launch, serve } from "../tools/site.js";

export const SITE = process.env.COIL_SITE ?? assert.fail("set COIL_SITE to a folder that scripts/web built");
/** With this seed the first food lies straight ahead. */
export const EASY = "?mode=classic&seed=1";
const PATIENCE_MS = 60_000;
const OF_THE_MACHINE = /only supports software rendering/;

export const golden = (file) => readFileSync(new URL(`../../tests/golden/${file}`, import.meta.url), "utf8").trim();

/** Checks that every golden replay ends in a browser, by its `lastPosition`, where it ends on the desktop. */
export async function assertGoldenEndings(lastPosition) {
  const files = readdirSync(new URL("../../tests/golden", import.meta.url)).filter((file) => file.endsWith(".coil"));
  assert.ok(files.length > 12);
  for (const file of files) assert.equal(await lastPosition(golden(file)), golden(file.replace(".coil", ".json")), file);
}

/** Makes a copy of the site that one test may change. */
export function copySite(t) {
  const folder = mkdtempSync(join(tmpdir(), "coil-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  return folder;
}

/** Starts a server and a browser for the tests of one file. */
export function useBrowser() {
  const shared = {
    /** Opens a fresh profile. Its window is small, because a machine with no graphics card draws every pixel itself. */
    async profile(options = {}) {
      const context = await shared.browser.newContext({ viewport: { width: 560, height: 400 }, locale: "en-GB", serviceWorkers: "block", ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (error) => shared.errors.push(error.error().message));
      // The engine's warnings and errors come with their level first, between two marks for its colour.
      context.on("console", (message) => {
        if (/^%c(WARN|ERROR)%c /.test(message.text()) && !OF_THE_MACHINE.test(message.text())) shared.errors.push(message.text());
      });
      return context;
    },
    async open(context, address = "", state = /./) {
      const page = await context.newPage();
      await page.goto(new URL(address, shared.site.url).href);
      await until(page, state);
      return page;
    },
    errors: [],
  };
  before(async () => {
    [shared.site, shared.browser] = await Promise.all([serve(SITE), launch()]);
  });
  afterEach(async () => {
    await Promise.all(shared.browser.contexts().map((context) => context.close()));
    assert.deepEqual(shared.errors.splice(0), []);
  });
  after(async () => {
    await shared.browser.close();
    shared.site.close();
  });
  return shared;
}

export const status = (page) => page.evaluate(() => document.getElementById("status").textContent);

export async function until(page, pattern) {
  const matches = (source) => new RegExp(source).test(document.getElementById("status")?.textContent ?? "");
  await page.waitForFunction(matches, pattern.source, { polling: 30 }).catch(async () => assert.match(await status(page), pattern));
  return status(page);
}

export const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Plays EASY to its result, and gives the score. */
export async function scoreAndCrash(page) {
  await page.keyboard.press("ArrowRight");
  return Number((await until(page, /^(?:New record|Game over)\. Score [1-9]\d*\. Play again/)).match(/\d+/)[0]);
}

export const focusedId = (page) => page.evaluate(() => document.getElementById("status").dataset.focus);

export async function moveTo(page, id) {
  for (let step = 0; step < 70 && (await focusedId(page)) !== id; step++) {
    await page.keyboard.press("ArrowDown");
    await frames(page, 3);
  }
  assert.equal(await focusedId(page), id, await status(page));
}

export async function choose(page, id) {
  await moveTo(page, id);
  await page.keyboard.press("Enter");
  await frames(page, 3);
}

/** Chooses an item that shares a run for the first time, and gives the name that this asks for. */
export async function shareAs(page, name, id = "copy-link") {
  await choose(page, id);
  await page.locator("#field").fill(name);
  await page.keyboard.press("Enter");
}

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

/** Drops files on the page. It takes a name and a text for each file. */
export const drop = (page, ...namesAndTexts) =>
  page.evaluate((namesAndTexts) => {
    const dataTransfer = new DataTransfer();
    for (let at = 0; at < namesAndTexts.length; at += 2) dataTransfer.items.add(new File([namesAndTexts[at + 1]], namesAndTexts[at]));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, namesAndTexts);

export const stored = (page, name) => page.evaluate((name) => JSON.parse(localStorage.getItem(`coil/${name}`))?.data, name);

/** Returns the score of each run that has counted. */
export async function countedScores(page) {
  const words = Object.values((await stored(page, "records.json")).tally).flatMap((runs) => runs.split(" "));
  return words.map((word) => Number(word.split(":")[1]));
}

/** Opens the game in a frame, on a page of another host. */
export async function inFrame(context, site, address, sandbox = "allow-scripts allow-same-origin") {
  const host = await context.newPage();
  await host.goto(`${site.url.replace("127.0.0.1", "localhost")}manifest.json`);
  await host.setContent(`<textarea></textarea><iframe sandbox="${sandbox}" width="540" height="340" src="${address}"></iframe>`);
  const frame = Object.assign(await (await host.waitForSelector("iframe")).contentFrame(), { keyboard: host.keyboard });
  await until(frame, /^Ready$/);
  return { host, frame };
}
