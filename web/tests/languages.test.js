import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { serve } from "../tools/site.js";
import { SITE, choose, drop, focusedId, frames, shareAs, status, until, useBrowser } from "./support.js";

const web = useBrowser();
const language = (page) => page.evaluate(() => document.documentElement.lang);
const untilFocus = (page, id) => page.waitForSelector(`#status[data-focus="${id}"]`, { state: "attached" });

function message(tag, id, attribute) {
  const source = readFileSync(new URL(`../../crates/rules/assets/locales/${tag}.ftl`, import.meta.url), "utf8");
  const name = attribute ? `${id} = [^]*?\\.${attribute}` : id;
  return source.match(new RegExp(`^${name} = (.*)$`, "m"))[1];
}

/** Returns a list that grows with each font that a profile asks the host for. */
function watchFonts(context) {
  const files = [];
  context.on("request", (request) => request.serviceWorker() || files.push(...(request.url().match(/\w+\.ttf/) ?? [])));
  return files;
}

const BROWSERS = { "de-AT": "de", "en-US": "en", "es-MX": "es", "fr-CA": "fr", ja: "ja", "pt-PT": "pt-BR", "ru-RU": "ru", "zh-CN": "zh-Hans" };

for (const [locale, tag] of Object.entries(BROWSERS)) {
  test(`a browser in ${locale} plays from title to result and shares it, in ${tag}`, async () => {
    const context = await web.profile({ locale, permissions: ["clipboard-read", "clipboard-write"] });
    const fonts = watchFonts(context);
    const page = await web.open(context);
    assert.match(await status(page), new RegExp(`\\. ${message(tag, "mode-classic")}.+${message(tag, "mode-classic", "short")}$`), "the very first words");
    assert.equal(await language(page), tag);
    assert.equal(await page.locator("canvas").getAttribute("aria-label"), message(tag, "page-canvas"));

    await choose(page, "classic");
    await page.keyboard.press("ArrowUp");
    await untilFocus(page, "play-again");
    // A food may lie on the way to the wall, and a first point is a record.
    assert.match(await status(page), new RegExp(`^(${message(tag, "game-over")}|${message(tag, "new-record")})`));
    await shareAs(page, "Ana");
    await until(page, new RegExp(message(tag, "copied")));
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await untilFocus(page, "race-ghost");
    assert.deepEqual(fonts, { ja: ["ja.ttf"], "zh-Hans": ["zh.ttf"] }[tag] ?? []);
  });
}

test("?lang overrides the browser, and a choice in Settings overrides both from then on", async () => {
  const context = await web.profile({ locale: "de" });
  const fonts = watchFonts(context);
  const page = await web.open(context, "?lang=fr&x=1", /^Menu principal/);
  for (const id of ["settings", "language", "ru"]) await choose(page, id);
  await until(page, /^Язык\. Русский/);
  assert.deepEqual([await language(page), new URL(page.url()).search], ["ru", "?x=1"]);
  await page.reload();
  await until(page, /^Главное меню/);
  await page.goto(`${web.site.url}?lang=<b>`);
  await until(page, /^Главное меню.*языка `<b>` нет/);
  assert.deepEqual(fonts, []);

  await drop(page, "a.toml", "name = '贪吃蛇'");
  await until(page, /^На старт/);
  await frames(page, 10);
  assert.deepEqual(fonts, ["zh.ttf"]);
});

test("the loading screen and its errors speak the language before the game has arrived", async () => {
  const context = await web.profile({ locale: "ja" });
  let download;
  await context.route("**/*.wasm", (route) => (download = route));
  const page = await context.newPage();
  await Promise.all([page.waitForRequest(/wasm$/), page.goto(`${web.site.url}?lang=de-CH`)]);
  await page.getByRole("progressbar", { name: "Wird geladen" }).waitFor();
  assert.equal(await language(page), "de");
  await download.fulfill({ status: 404 });
  await until(page, /^Coil ließ sich nicht herunterladen/);
  assert.ok(await page.getByRole("button", { name: "Neu laden" }).isVisible());

  const manifest = JSON.parse(readFileSync(`${SITE}/manifest.json`, "utf8"));
  assert.equal(manifest.description_localized.ru, message("ru", "page-description"));
});

test("a language whose font cannot be fetched is not switched to, until it can be", async () => {
  const context = await web.profile();
  await context.route(/\.ttf/, (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in to this network" }));
  const page = await web.open(context);
  for (const id of ["settings", "language", "zh-Hans"]) await choose(page, id);
  await until(page, /^Language\..*简体中文 could not be downloaded/);
  await context.unrouteAll();
  await page.keyboard.press("Enter");
  await until(page, /^语言\./);
  assert.equal(await focusedId(page), "zh-Hans");
});

test("a font is fetched once, and is there offline after one visit", async (t) => {
  const site = await serve(SITE);
  t.after(site.close);
  const context = await web.profile({ locale: "ja", serviceWorkers: "allow" });
  const fonts = watchFonts(context);
  const page = await web.open(context, site.url, /^タイトル/);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const cached = await page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().flatMap((request) => request.url.match(/\w+\.ttf/) ?? []);
  });
  assert.deepEqual(cached, ["ja.ttf"]);

  site.close();
  await page.reload();
  await until(page, /^タイトル\. クラシック：ひとりでじっくり$/);
  assert.deepEqual(fonts, ["ja.ttf"]);
});

test("every translation comes with the game, so the language can be changed offline", async () => {
  const context = await web.profile({ locale: "de-DE" });
  const page = await web.open(context, "", /^Hauptmenü/);
  await context.setOffline(true);
  for (const id of ["settings", "language", "fr"]) await choose(page, id);
  await until(page, /^Langue/);
});

test("a translator's few lines are laid over the whole of that translation", async () => {
  const page = await web.open(await web.profile(), "", /^Title/);
  await drop(page, "de.ftl", "mode-classic = Urform");
  await until(page, /^Hauptmenü\. Urform/);
});
