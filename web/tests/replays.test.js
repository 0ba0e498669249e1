import assert from "node:assert/strict";
import { test } from "node:test";

import { EASY, assertGoldenEndings, choose, paste, scoreAndCrash, shareAs, stored, until, useBrowser } from "./support.js";

const web = useBrowser();

test("every golden replay ends where it does natively", async () => {
  const page = await web.open(await web.profile());
  const lastPosition = async (code) => {
    const game = await import(document.querySelector("link[href$='/coil.js']").href);
    return game.lastPosition(code);
  };
  await assertGoldenEndings((code) => page.evaluate(lastPosition, code));
});

test("a link made in one profile races in a fresh one, and a cut one is refused", async () => {
  const sender = await web.open(await web.profile({ permissions: ["clipboard-read", "clipboard-write"] }), EASY, /^Ready$/);
  const score = await scoreAndCrash(sender);
  await shareAs(sender, "Ana");
  await until(sender, /Copied/);
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${web.site.url}#coil-`), link);
  await sender.close();

  const friend = await web.open(await web.profile(), link, /^Challenge\. Race its ghost\. \d+\. From Ana\. .*New runs from friends: 1$/);
  await friend.reload();
  await until(friend, new RegExp(`^Challenge\\. Race its ghost\\. ${score}\\. From Ana`));
  const { friends } = await stored(friend, "friends.json");
  assert.deepEqual(Object.values(friends).map(({ name, runs }) => [name, runs.map((run) => run.feat.score)]), [["Ana", [score]]]);
  await friend.keyboard.press("Enter");
  await until(friend, /^Ready$/);
  assert.equal(await scoreAndCrash(friend), score);

  await paste(friend, link.slice(0, -3));
  await until(friend, /cut short/);
});

test("a link to a mix opens in a fresh profile, which reads out its rules and plays them", async () => {
  const sender = await web.open(await web.profile({ permissions: ["clipboard-read", "clipboard-write"] }));
  for (const id of ["modes", "twists/mix", "locks", "hunger", "copy-link"]) await choose(sender, id);
  await until(sender, /Copied/);
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  await sender.close();

  const friend = await web.open(await web.profile(), link, /^Ready\. Eat before your health runs out\. Take the key/);
  await friend.keyboard.press("ArrowUp");
  await until(friend, /^(Game over|New record)/);
});
