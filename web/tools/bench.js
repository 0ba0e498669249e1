// Compares the download, the start and the frames of two built folders: node bench.js COIL EMPTY

import { readFileSync } from "node:fs";

import { launch, serve } from "./site.js";
import { COMPRESSIONS, downloadSize } from "./size.js";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
/**
 * The game counts as playable after this many frames. It announces itself in its first frame, and shaders compile in
 * the next few.
 */
const FRAMES_TO_SETTLE = 5;
const FRAME_SECONDS = 4;
/** @type {Record<string, string | undefined>} The mode that each scene plays. */
const SCENES = {
  // The game is slow, so that the snake survives with no steering. A frame costs the same at any speed.
  classic: "speed.tick_ms = 1000",
  busy: readFileSync(new URL("../../benches/busy.toml", import.meta.url), "utf8"),
  title: undefined,
};
/** The code of a crowd that lasts for all five minutes, and the position at its end. */
const CROWD = readFileSync(new URL("../../tests/golden/crowd.coil", import.meta.url), "utf8").trim();
const CROWD_END = JSON.parse(readFileSync(new URL("../../tests/golden/crowd.json", import.meta.url), "utf8"));
const FRAME_MS = 1000 / 60;

/**
 * @param {import("playwright-core").Page} page
 * @param {string} start
 */
const untilStatus = (page, start) =>
  page.waitForFunction((words) => document.getElementById("status")?.textContent?.startsWith(words), start, { timeout: 120_000 });

/** @param {import("playwright-core").Page} page */
const untilAnnounced = (page) => page.waitForFunction(() => document.getElementById("status")?.textContent, null, { timeout: 120_000 });

/**
 * Measures the milliseconds from asking for the page until it is drawing, in a browser with nothing cached.
 * @param {string} folder
 */
async function start(folder) {
  const [site, browser] = await Promise.all([serve(folder), launch()]);
  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, serviceWorkers: "block" });
  await page.goto(site.url, { waitUntil: "commit" });
  await untilAnnounced(page);
  const times = await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return { playable: performance.now(), painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime };
  }, FRAMES_TO_SETTLE);
  await browser.close();
  site.close();
  return times;
}

/**
 * Measures the milliseconds of CPU for each frame at 1280×720, over all the browser's processes.
 * @param {string} folder
 * @param {string} [mode]
 */
async function frame(folder, mode) {
  const [site, browser] = await Promise.all([serve(folder), launch()]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  if (mode) await page.addInitScript((text) => localStorage.setItem("coil/modes/scene.toml", text), mode);
  await page.goto(site.url + (mode ? "?mode=scene" : ""));
  await untilAnnounced(page);
  await page.waitForTimeout(3000);
  if (mode) await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(1500);
  const [spent, status] = [await cpuOfFrame(browser, page), await page.textContent("#status")];
  await browser.close();
  site.close();
  if (mode && !status?.startsWith("Playing")) throw new Error(`the scene has stopped: ${status}`);
  return spent;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").Page} page
 */
async function cpuOfFrame(browser, page) {
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await cpuSeconds();
  const frames = await page.evaluate(async (milliseconds) => {
    let count = 0;
    for (const end = performance.now() + milliseconds; performance.now() < end; count++) await new Promise(requestAnimationFrame);
    return count;
  }, 1000 * FRAME_SECONDS);
  return (1000 * ((await cpuSeconds()) - before)) / frames;
}

/**
 * Measures the milliseconds that a crowd takes: to open its link in a game that is running, for a frame two minutes
 * into its replay, and for a tick.
 * @param {string} folder
 */
async function crowd(folder) {
  const [site, browser] = await Promise.all([serve(folder), launch()]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.goto(site.url);
  await untilAnnounced(page);
  await page.waitForTimeout(3000);

  const asked = performance.now();
  await page.goto(`${site.url}#${CROWD}`);
  await untilStatus(page, "Challenge");
  const opening = performance.now() - asked;

  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key, { delay: 300 });
  await untilStatus(page, "Watching");
  for (let seek = 0; seek < 8; seek++) await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(4000);
  const frame = await cpuOfFrame(browser, page);

  await page.keyboard.press("Enter");
  const wholeRun = await page.evaluate(async (code) => {
    const game = await import(/** @type {HTMLLinkElement} */ (document.querySelector("link[href$='/coil.js']")).href);
    const start = performance.now();
    game.lastPosition(code);
    return performance.now() - start;
  }, CROWD);
  await browser.close();
  site.close();
  return { opening, frame, tick: wholeRun / CROWD_END.tick };
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * @param {string} what
 * @param {number[]} pair
 * @param {string} unit
 */
function report(what, [coil, empty], unit) {
  console.log(`${what}: ${(coil / empty).toFixed(2)}x (${Math.round(coil)} against ${Math.round(empty)} ${unit})`);
}

const folders = process.argv.slice(2);
for (const [name, compress] of Object.entries(COMPRESSIONS)) {
  report(`download with ${name}, against the empty engine`, folders.map((folder) => downloadSize(folder, compress)), "bytes");
}
/** @type {Awaited<ReturnType<typeof start>>[][]} */
const runs = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, folder] of folders.entries()) runs[index].push(await start(folder));
}
report("opening to playable, against the empty engine", runs.map((times) => median(times.map((time) => time.playable))), "ms");
console.log(`title and progress on screen after ${Math.round(median(runs[0].map((time) => time.painted)))} ms`);

/** @type {Record<string, number[]>} */
const frames = { empty: [], classic: [], busy: [], title: [] };
/** @type {Awaited<ReturnType<typeof crowd>>[]} */
const crowds = [];
for (let round = 0; round < ROUNDS; round++) {
  frames.empty.push(await frame(folders[1]));
  for (const [scene, mode] of Object.entries(SCENES)) frames[scene].push(await frame(folders[0], mode));
  crowds.push(await crowd(folders[0]));
}
report("a frame of Classic, against the empty engine", [frames.classic, frames.empty].map(median), "ms of CPU");
report("a frame of four twists and four snakes, against Classic", [frames.busy, frames.classic].map(median), "ms of CPU");
report("a frame of the title, against Classic", [frames.title, frames.classic].map(median), "ms of CPU");
report("a frame of Crowd, against Classic", [crowds.map((times) => times.frame), frames.classic].map(median), "ms of CPU");
const tick = median(crowds.map((times) => times.tick));
console.log(`a tick of Crowd, against a frame at 60 Hz: ${(tick / FRAME_MS).toFixed(3)}x (${tick.toFixed(3)} ms)`);
console.log(`a link to five minutes of Crowd opens in ${Math.round(median(crowds.map((times) => times.opening)))} ms`);
