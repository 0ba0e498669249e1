import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "../../tools/site.js";
import { BROWSERS, KEYS, openBrowser } from "../../tools/webdriver.js";
import { EASY, assertGoldenEndings, copySite } from "../support.js";

const LOOKS = 900;

async function until(browser, pattern) {
  const status = () => browser.evaluate(() => document.getElementById("status").textContent);
  // WebKit's driver can fail a script while the page is loading. Only the last look has to succeed.
  const statusSoFar = () => status().catch(() => "");
  for (let look = 0; look < LOOKS && !pattern.test(await statusSoFar()); look++) await sleep(100);
  const last = await status();
  assert.match(last, pattern);
  return last;
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`${name} plays a run, copies its link, keeps its record and agrees on every golden replay`, async (t) => {
    const folder = copySite(t);
    // The page itself exposes `lastPosition`, because a module that the driver imports in Firefox is a separate copy.
    const build = readdirSync(folder).find((name) => name.startsWith("build-"));
    appendFileSync(join(folder, build, "main.js"), 'setTimeout(() => import("./coil.js").then(({ lastPosition }) => Object.assign(window, { lastPosition })));');
    const site = await serve(folder);
    t.after(site.close);
    const browser = await openBrowser(options);
    t.after(browser.close);
    await browser.goto(site.url + EASY);
    await until(browser, /^Ready$/);
    await browser.press(KEYS.Right);
    const [score] = (await until(browser, /^New record\. Score [1-9]\d*\. Play again/)).match(/\d+/);

    await browser.press(KEYS.Down);
    await until(browser, /Rewind/);
    for (const next of [/Watch/, /Share a link/]) {
      await browser.press(KEYS.Right);
      await until(browser, next);
    }
    await browser.press(KEYS.Enter);
    await until(browser, /What should your friends call you/);
    await browser.press(KEYS.Enter);
    await until(browser, /Copied/);

    await browser.goto(`${site.url}?lang=de`);
    await until(browser, new RegExp(`^Hauptmenü.*: Rekord ${score}$`));
    await assertGoldenEndings((code) => browser.evaluate((code) => window.lastPosition(code), code));
  });
}

test("WebKit says in a frame of another host that it will forget the records, and Firefox has no cause to", async (t) => {
  const folder = copySite(t);
  const site = await serve(folder);
  t.after(site.close);
  writeFileSync(join(folder, "portal.html"), `<iframe width="540" height="340" src="${site.url}${EASY}"></iframe>`);
  for (const [name, options] of Object.entries(BROWSERS)) {
    const browser = await openBrowser(options);
    try {
      await browser.goto(`${site.url.replace("127.0.0.1", "localhost")}portal.html`);
      await browser.enterFrame();
      await until(browser, /^Ready$/);
      assert.equal(await browser.evaluate(() => document.getElementById("frame").open), name === "WebKit", name);
    } finally {
      await browser.close();
    }
  }
});

test("WebKit takes a name in the page's field, and says why a secure page cannot reach ws://", async (t) => {
  const folder = copySite(t);
  const [key, cert] = ["key.pem", "cert.pem"].map((file) => join(folder, file));
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-keyout", key, "-out", cert], { stdio: "ignore" });
  const site = await serve(folder, { tls: { key: readFileSync(key), cert: readFileSync(cert) } });
  t.after(site.close);
  const browser = await openBrowser(BROWSERS.WebKit);
  t.after(browser.close);

  await browser.goto(`${site.url}#room=BCDFGHJK&relay=ws://${new URL(site.url).host}`);
  await until(browser, /call you/);
  for (const letter of "Al") await browser.press(letter);
  await until(browser, /^Al_/);
  await browser.press(KEYS.Enter);
  await until(browser, /^Not connected.*This secure page cannot reach the server/);
});
