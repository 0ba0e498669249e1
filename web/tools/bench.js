// Compares the download and the start of two built folders: node bench.js COIL EMPTY

import { launch, serve } from "./site.js";
import { downloadSize } from "./size.js";

const ROUNDS = 5;
/** The game announces itself in its first frame. Shaders compile in the next few. */
const FRAMES_TO_SETTLE = 5;

/**
 * Milliseconds from asking for the page until it is drawing, in a browser with nothing cached.
 * @param {string} folder
 */
async function start(folder) {
  const [site, browser] = await Promise.all([serve(folder), launch()]);
  const page = await browser.newPage({ viewport: { width: 640, height: 480 }, serviceWorkers: "block" });
  await page.goto(site.url, { waitUntil: "commit" });
  await page.waitForFunction(() => document.getElementById("status")?.textContent, null, { timeout: 120_000 });
  const times = await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return { playable: performance.now(), painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime };
  }, FRAMES_TO_SETTLE);
  await browser.close();
  site.close();
  return times;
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
report("download, against the empty engine", folders.map(downloadSize), "bytes");
/** @type {Awaited<ReturnType<typeof start>>[][]} */
const runs = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, folder] of folders.entries()) runs[index].push(await start(folder));
}
report("opening to playable, against the empty engine", runs.map((times) => median(times.map((time) => time.playable))), "ms");
console.log(`title and progress on screen after ${Math.round(median(runs[0].map((time) => time.painted)))} ms`);
