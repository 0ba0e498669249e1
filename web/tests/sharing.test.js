import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serve } from "../tools/site.js";
import { EASY, SITE, choose, copySite, countedScores, frames, inFrame, scoreAndCrash, shareAs, status, until, useBrowser } from "./support.js";

const web = useBrowser();
/** This address only appears in links, and is never fetched. */
const OWN_ADDRESS = "https://coil.invalid/play/";

async function openFramed(context, address) {
  const { host, frame } = await inFrame(context, web.site, address);
  await frame.click("canvas");
  return { host, frame };
}

/** Closes a dialog, and waits for the game to take the focus back a moment later. */
async function closeDialog(frame, name) {
  await frame.getByRole("button", { name }).click();
  await frames(frame, 5);
}

test("in a sandboxed frame of another host a link is copied or else shown, and one can be pasted", async () => {
  const { host, frame } = await openFramed(await web.profile(), web.site.url + EASY);
  await scoreAndCrash(frame);
  await shareAs(frame, "Ana");
  await until(frame, /Copied/);
  await host.locator("textarea").press("Control+KeyV");
  const link = await host.locator("textarea").inputValue();
  assert.ok(link.startsWith(`${web.site.url}#coil-`), link);

  await frame.evaluate(() => (document.execCommand = () => false));
  await frame.locator("canvas").press("Enter");
  assert.equal(await frame.getByRole("textbox", { name: /Copy this/ }).inputValue(), link);
  await closeDialog(frame, "Done");

  // This imitates Safari, which copies only inside the handler of a press.
  await frame.evaluate(() => (document.execCommand = (name) => window.event?.type === "click" && Document.prototype.execCommand.call(document, name)));
  await host.locator("textarea").fill("something else");
  await host.locator("textarea").press("Control+KeyA");
  await host.locator("textarea").press("Control+KeyX");
  await frame.locator("canvas").press("Enter");
  await closeDialog(frame, "Copy");
  await host.locator("textarea").press("Control+KeyV");
  assert.equal(await host.locator("textarea").inputValue(), link);
  await frame.locator("canvas").focus();

  for (const id of ["main-menu", "records", "replays", "paste"]) await choose(frame, id);
  await frame.getByRole("textbox", { name: /Paste a link/ }).fill(link);
  await frame.getByRole("button", { name: "Done" }).click();
  await until(frame, /^Challenge/);
});

test("on a host like itch.io links lead to the game's own address, and the frame plays offline in any language", async (t) => {
  const folder = copySite(t);
  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace(/data-address="[^"]*"/, `data-address="${OWN_ADDRESS}"`));
  const site = await serve(folder, { refusesFolders: true });
  t.after(site.close);
  const { host, frame } = await openFramed(await web.profile({ serviceWorkers: "allow" }), `${site.url}index.html${EASY}`);
  const score = await scoreAndCrash(frame);
  await shareAs(frame, "Ana");
  await until(frame, /Copied/);
  await host.locator("textarea").press("Control+KeyV");
  assert.ok((await host.locator("textarea").inputValue()).startsWith(`${OWN_ADDRESS}#coil-`));

  await frame.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.close();
  await frame.goto(`${site.url}index.html?lang=de`);
  await until(frame, new RegExp(`^Hauptmenü.*Rekord ${score}$`));
});

test("in a frame whose storage WebKit forgets, one tap leads to the page's own address with the records", async () => {
  const context = await web.profile();
  await context.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  const { frame } = await inFrame(context, web.site, web.site.url + EASY, "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox");
  const link = frame.getByRole("link", { name: "Open Coil's own page" });
  assert.match(await frame.getByRole("dialog").textContent(), /forgets your records/);
  assert.equal(await link.getAttribute("href"), web.site.url);
  await closeDialog(frame, "Play here");
  const score = await scoreAndCrash(frame);

  for (const id of ["main-menu", "page-own-address"]) await choose(frame, id);
  assert.match(await status(frame), /Open Coil's own page/);
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await until(tab, /^Import\. Add it\. A backup in a link\. Runs: 1$/);
  assert.equal(tab.url(), web.site.url);
  await tab.keyboard.press("Enter");
  await until(tab, /^Imported/);
  assert.deepEqual(await countedScores(tab), [score]);
});

test("a phone gets the share sheet, and only if that fails the clipboard", async () => {
  const context = await web.profile({ hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await web.open(context, EASY, /^Ready$/);
  await scoreAndCrash(page);
  const shareWith = (refusal) =>
    page.evaluate((refusal) => {
      window.shared = undefined;
      navigator.share = async (data) => {
        window.shared = data;
        if (refusal) throw new DOMException("", refusal);
      };
    }, refusal);
  for (const refusal of [undefined, "AbortError"]) {
    await shareWith(refusal);
    await (refusal ? choose(page, "copy-link") : shareAs(page, "Ana"));
    const { url } = await (await page.waitForFunction(() => window.shared)).jsonValue();
    assert.ok(url.startsWith(`${web.site.url}#coil-`), url);
    await frames(page, 5);
    assert.doesNotMatch(await status(page), /Copied/);
  }
  await shareWith("NotAllowedError");
  await choose(page, "copy-link");
  await until(page, /Copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.evaluate(() => window.shared.url));
});

test("a chat that runs no script finds a title and a picture of the stated size", async () => {
  const page = await (await web.profile({ javaScriptEnabled: false })).newPage();
  await page.goto(web.site.url);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await tag("title"), /Coil/);
  const png = readFileSync(join(SITE, (await tag("image")).split("/").pop()));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [Number(await tag("image:width")), Number(await tag("image:height"))]);
});
