import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serve } from "../tools/site.js";
import { EASY, choose, copySite, countedScores, drop, scoreAndCrash, stored, until, useBrowser } from "./support.js";

const web = useBrowser();

/** Fills the browser's storage, and leaves room for only so many characters. */
const fillStorage = (page, room) =>
  page.evaluate((room) => {
    localStorage.setItem("room", "x".repeat(room));
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A piece of this size no longer fits.
      }
    }
    localStorage.removeItem("room");
  }, room);

/** Makes a level of about 65,000 characters. */
const largeLevel = (name) => `name = "${name}"\nboard.map = """\n${`${".".repeat(256)}\n`.repeat(256)}"""\nstart.snakes = [[[1, 0], [0, 0]]]`;

test("two tabs keep each other's records, and a closed tab's run continues", async () => {
  const context = await web.profile();
  const first = await web.open(context, EASY, /^Ready$/);
  const second = await web.open(context, EASY, /^Ready$/);
  await scoreAndCrash(second);
  await second.close();
  await scoreAndCrash(first);
  assert.equal(Object.values((await stored(first, "records.json")).tables)[0].entries.length, 2);

  await first.goto(`${web.site.url}?mode=wrap&seed=1`);
  await until(first, /^Ready$/);
  await first.keyboard.press("ArrowRight");
  await until(first, /^Playing\. Score [1-9]/);
  await first.close();
  const next = await web.open(context, "", /^Title\. Continue: Wrap, score [1-9]/);
  await next.keyboard.press("Enter");
  await until(next, /^Paused/);
});

test("blocked storage gives a notice, and play goes on", async () => {
  const context = await web.profile();
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  assert.ok((await scoreAndCrash(await web.open(context, EASY, /^Ready\. Cannot save: the browser's storage is blocked\./))) > 0);
});

test("a reload in the middle of a run that the address asked for offers that run", async () => {
  const page = await web.open(await web.profile(), "?mode=wrap&seed=1", /^Ready$/);
  await page.keyboard.press("ArrowRight");
  await until(page, /^Playing\. Score [1-9]/);
  await page.reload();
  await until(page, /^Paused\. Resume$/);
});

test("a record made while the storage is full is saved once there is room, and asked to be kept", async () => {
  const context = await web.profile();
  await context.addInitScript(() => Object.assign(navigator.storage ?? {}, { persist: async () => (window.askedToPersist = true) }));
  const page = await web.open(context, EASY, /^Ready$/);
  await fillStorage(page, 0);
  await page.keyboard.press("ArrowRight");
  await until(page, /Cannot save: the browser's storage is full\./);
  await until(page, /^New record/);
  await page.evaluate(() => localStorage.clear());
  await until(page, /Saving works again/);
  assert.equal((await countedScores(page)).length, 1);
  assert.equal(await page.evaluate(() => window.askedToPersist), true);
});

test("levels leave room for records: one that would take it is refused, and an import says what it left out", async () => {
  const page = await web.open(await web.profile());
  await fillStorage(page, 850_000);
  await drop(page, "a.toml", largeLevel("Первый"), "b.toml", largeLevel("Второй"));
  await until(page, /^Your files\. a\.toml: Kept/);
  await page.keyboard.press("ArrowDown");
  await until(page, /b\.toml: Not kept/);

  const backup = JSON.parse(readFileSync(new URL("../../tests/samples/1/backup.json", import.meta.url), "utf8"));
  backup.data.levels = { levels: [{ id: 1, text: largeLevel("Third") }, { id: 2, text: 'name = "Small"' }] };
  backup.data.settings = {};
  await drop(page, "backup.json", JSON.stringify(backup));
  await until(page, /^Import\./);
  await choose(page, "import.add");
  await until(page, /^Imported in part\. Done\. Left out, because the storage has no room for more\. Levels: 1\.$/);
  assert.deepEqual((await stored(page, "levels.json")).levels.map(({ text }) => text.split('"')[1]), ["Первый", "Small"]);

  const before = (await countedScores(page)).length;
  await page.goto(web.site.url + EASY);
  await until(page, /^Ready$/);
  await scoreAndCrash(page);
  assert.equal((await countedScores(page)).length, before + 1);
});

test("on a home screen, where storage starts empty, the title offers the import", async () => {
  const context = await web.profile();
  await context.addInitScript(() => Object.assign(navigator, { standalone: true }));
  const page = await web.open(context, "", /^Title/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "import")]);
  // The picker must name no file endings, because an iPhone then greys out every ending that it does not know.
  assert.deepEqual([await chooser.element().getAttribute("accept"), chooser.isMultiple()], [null, true]);
});

test("a dropped mode is there after a reload, until it is deleted", async () => {
  const page = await web.open(await web.profile());
  await drop(page, "wide.toml", "name = 'Wide'\nboard.width = 40");
  await until(page, /^Ready\. It is in My levels/);
  await page.reload();
  await until(page, /^Title/);
  for (const id of ["modes", "wide", "delete-mode"]) await choose(page, id);
  await until(page, /Delete this mode: Select again$/);
  await page.keyboard.press("Enter");
  await until(page, /^Modes\..*Deleted/);
  await page.goto(`${web.site.url}?mode=wide`);
  await until(page, /there is no mode `wide`/);
});

test("Settings exports a file that brings records and modes to a fresh profile", async () => {
  const old = await web.open(await web.profile(), EASY, /^Ready$/);
  const score = await scoreAndCrash(old);
  await drop(old, "wide.toml", "board.width = 40");
  await until(old, /^Ready/);
  await old.keyboard.press("Escape");
  await choose(old, "settings");
  const [download] = await Promise.all([old.waitForEvent("download"), choose(old, "export")]);
  const file = { name: download.suggestedFilename(), mimeType: "application/json", buffer: readFileSync(await download.path()) };
  await old.close();

  const fresh = await web.open(await web.profile());
  await choose(fresh, "settings");
  const [chooser] = await Promise.all([fresh.waitForEvent("filechooser"), choose(fresh, "import")]);
  await chooser.setFiles(file);
  await until(fresh, /^Import\. Add it\. coil-backup-[\d-]+\.json\. Runs: 1 · Modes: 1$/);
  await fresh.keyboard.press("Enter");
  await until(fresh, /^Imported\./);
  assert.deepEqual(await countedScores(fresh), [score]);
  await fresh.goto(`${web.site.url}?mode=wide`);
  await until(fresh, /^Ready$/);
});

test("it can be installed, plays offline after one visit, and a new build replaces the old and keeps the records", async (t) => {
  const folder = copySite(t);
  const site = await serve(folder);
  t.after(site.close);
  const context = await web.profile({ serviceWorkers: "allow" });
  const page = await web.open(context, site.url + EASY, /^Ready$/);
  const untilOnlyCached = async (build) => {
    const isCached = (build) => caches.keys().then((names) => names.length === 1 && names[0].endsWith(build) && navigator.serviceWorker.controller?.state === "activated");
    for (let tries = 0; !(await page.evaluate(isCached, build)); tries++) {
      assert.ok(tries < 300, `${build} never became the only cached build`);
      await page.waitForTimeout(200);
    }
  };
  const old = readdirSync(folder).find((name) => name.startsWith("build-"));
  await untilOnlyCached(old);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // One error is expected, because a test profile is a private one, which installs nothing.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  await context.setOffline(true);
  await page.reload();
  await until(page, /^Ready$/);
  const score = await scoreAndCrash(page);
  await context.setOffline(false);

  renameSync(join(folder, old), join(folder, "build-next"));
  for (const file of ["index.html", "worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "build-next"));
  }
  await page.reload();
  await untilOnlyCached("build-next");
  site.close();
  await page.goto(site.url);
  await until(page, new RegExp(`^Title\\. Classic: Best ${score}$`));
  assert.match(await page.locator("script[src]").getAttribute("src"), /^build-next/);
});
