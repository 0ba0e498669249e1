import assert from "node:assert/strict";
import { test } from "node:test";

import { EASY, choose, drop, frames, scoreAndCrash, until, useBrowser } from "./support.js";

const web = useBrowser();

test("keys score, crash and restart with no click first, and ask nothing of another host", async () => {
  const context = await web.profile();
  const addresses = [];
  context.on("request", (request) => addresses.push(request.url()));
  const page = await web.open(context, EASY, /^Ready$/);
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 560, height: 400 });
  assert.equal(await page.locator("progress").evaluate((bar) => bar.position), 1);
  await page.evaluate(() => document.activeElement.blur());
  await scoreAndCrash(page);
  await page.keyboard.press("Enter");
  await until(page, /^Ready$/);
  assert.deepEqual(addresses.filter((address) => !address.startsWith(web.site.url)), []);

  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.prevented.push(event.code));
  });
  for (const key of ["Space", "F5", "F12", "Control+KeyL", "ArrowUp"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => window.prevented), ["Space", "ArrowUp"]);
});

test("a pad plugged in later scores, crashes, restarts, pauses and wakes the game", async () => {
  const page = await web.open(await web.profile(), EASY, /^Ready$/);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    window.pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  await frames(page, 4);
  const press = async (index) => {
    for (const value of [1, 0]) {
      await page.evaluate(([index, value]) => (window.pad.buttons[index] = { pressed: value > 0, touched: false, value }), [index, value]);
      await Promise.all([frames(page, 4), page.waitForTimeout(150)]);
    }
  };
  const [south, start, right] = [0, 9, 15];
  await press(right);
  await until(page, /^New record\. Score [1-9]\d*\. Play again/);
  await press(south);
  await until(page, /^Ready$/);
  await press(start);
  await until(page, /^Paused/);
  await page.waitForTimeout(2500);
  await press(start);
  await until(page, /^Ready$/);
});

test("a phone plays by touch, sharply, and finds its record after a reload", async () => {
  const context = await web.profile({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
  const page = await web.open(context, EASY, /^Ready$/);
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 150, y: 500 });
  for (const x of [170, 200, 240]) await touch("touchMove", { x, y: 502 });
  await touch("touchEnd");
  const [score] = (await until(page, /^New record\. Score [1-9]\d*\. Play again/)).match(/\d+/);
  assert.deepEqual(await page.evaluate(() => [document.getElementById("game").width, visualViewport.scale, scrollY]), [780, 1, 0]);

  await page.goto(web.site.url);
  await until(page, new RegExp(`^Title\\. Classic: Best ${score}$`));
  await frames(page, 4);
  await page.touchscreen.tap(120, 430);
  await until(page, /^Ready$/);
});

test("the live region follows the focus, and a hidden tab pauses", async () => {
  const page = await web.open(await web.profile(), "", /^Title\. Classic: Just you and food$/);
  await page.keyboard.press("ArrowDown");
  await until(page, /^Title\. Daily: Not played today$/);
  await page.goto(`${web.site.url}?mode=wrap`);
  await until(page, /^Ready$/);
  await page.keyboard.press("ArrowUp");
  await until(page, /^Playing/);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await until(page, /^Paused/);
});

test("the title moves unless the browser prefers reduced motion", async () => {
  const page = await web.open(await web.profile());
  const moves = async () => {
    await page.waitForTimeout(1200);
    const before = await page.screenshot();
    await page.waitForTimeout(600);
    return !before.equals(await page.screenshot());
  };
  assert.equal(await moves(), true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await moves(), false);
});

test("a dropped mode plays, and names stay text", async () => {
  const page = await web.open(await web.profile(), "?mode=<b>bold</b>&seed=x", /there is no mode `<b>bold<\/b>`|The seed must be/);
  await drop(page, "<img src=x>.toml", "board.width = 1");
  await until(page, /<img src=x>\.toml, line 1/);
  assert.equal(await page.locator("img, b").count(), 0);
  await drop(page, "wide.toml", "board.width = 40");
  await until(page, /^Ready/);
});

test("the page shows progress while it loads, and says so when WebGL2 is missing", async () => {
  const context = await web.profile();
  await context.route("**/*.wasm", () => {});
  const page = await context.newPage();
  await page.goto(web.site.url);
  assert.ok((await page.getByRole("img", { name: "Coil" }).isVisible()) && (await page.getByRole("progressbar").isVisible()));

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await until(page, /needs WebGL2/);
  assert.match(await page.getByRole("alert").textContent(), /needs WebGL2/);
});

test("a page that arrives at once also says so when WebGL2 is missing", async () => {
  const page = await (await web.profile()).newPage();
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
    // The page's timers wait for a minute, so that the program arrives first on a slow machine too.
    const later = window.setTimeout;
    window.setTimeout = (task, delay) => later(task, delay >= 1000 ? 60_000 : delay);
  });
  await page.goto(web.site.url);
  await until(page, /needs WebGL2/);
  await frames(page, 10);
  assert.match(await page.getByRole("alert").textContent(), /needs WebGL2/);
});

test("losing the graphics stops the run, and the Reload button brings it back", async () => {
  const page = await web.open(await web.profile(), "?mode=classic&seed=1", /^Ready$/);
  await page.evaluate(() => {
    const graphics = document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context");
    const status = document.getElementById("status");
    new MutationObserver(() => status.textContent.startsWith("Playing") && graphics.loseContext()).observe(status, { childList: true });
  });
  await page.keyboard.press("ArrowRight");
  await until(page, /took the graphics away/);
  // This waits longer than the snake needs to reach the wall.
  await page.waitForTimeout(4000);
  assert.ok(await page.getByRole("button", { name: "Reload" }).isVisible());
  await page.keyboard.press("Enter");
  await until(page, /^Paused\. Resume$/);
});

test("a crash of the program is told, with a Reload button, and another script's error is not", async () => {
  const page = await web.open(await web.profile(), "?mode=classic&seed=1", /^Ready$/);
  await page.evaluate(() => reportError(new Error("an extension")));
  assert.ok(!(await page.getByRole("button", { name: "Reload" }).isVisible()));
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await until(page, /stopped because of an error/);
  assert.deepEqual(web.errors.splice(0), ["an extension", "unreachable"]);
  await page.keyboard.press("Enter");
  await until(page, /^Ready$/);
});

test("the fullscreen setting follows the browser, and rumble is not offered", async () => {
  const page = await web.open(await web.profile());
  await choose(page, "settings");
  await choose(page, "fullscreen");
  await page.waitForFunction(() => document.fullscreenElement);
  await until(page, /Fullscreen: On$/);
  await page.evaluate(() => document.exitFullscreen());
  await until(page, /Fullscreen: Off$/);
  await choose(page, "show-presses");
  await page.keyboard.press("ArrowDown");
  await until(page, /Keys and buttons$/);
  assert.equal(await page.evaluate(() => document.fullscreenElement), null);
});

test("keys work after a shortcut whose release the page never heard, and are named as the browser names them", async () => {
  const context = await web.profile();
  await context.addInitScript(() => {
    Object.assign(navigator.keyboard ?? {}, { getLayoutMap: async () => new Map([["KeyW", "z"], ["KeyZ", "w"]]) });
  });
  const page = await web.open(context);
  await page.evaluate(() => document.getElementById("game").dispatchEvent(new KeyboardEvent("keydown", { code: "MetaLeft", key: "Meta", metaKey: true })));
  await frames(page, 3);
  await page.keyboard.press("ArrowDown");
  await until(page, /^Title\. Daily/);
  await choose(page, "settings");
  await choose(page, "controls");
  await until(page, /Up: Up, Z/);
});
