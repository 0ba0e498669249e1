import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { choose, focusedId, frames, moveTo, paste, shareAs, status, stored, until, useBrowser } from "./support.js";

const web = useBrowser();
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const PUZZLES = readFileSync(new URL("../../crates/rules/assets/daily/puzzles.txt", import.meta.url), "utf8").split("\n");
/** Two days of January 2027. */
const [MONDAY, TUESDAY] = [4, 5];

/** Someone with a profile of their own. Only one has the game open at a time, since each takes up a processor. */
class Player {
  static async named(name) {
    const context = await web.profile({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });
    return Object.assign(new Player(), { name, context, hasShared: false });
  }

  /** Starts the game at noon of a day in January 2027. */
  async start(day, link = "", state = /^Title/) {
    await this.page?.close();
    this.page = await this.context.newPage();
    await this.page.addInitScript((noon) => {
      const realNow = Date.now;
      const offset = noon - realNow();
      globalThis.Date = class extends Date {
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [realNow() + offset]));
        }
      };
    }, Date.UTC(2027, 0, day, 12));
    await this.page.goto(new URL(link, web.site.url).href);
    await until(this.page, state);
  }

  async quit() {
    await this.page.close();
    this.page = undefined;
  }

  /** Wins the day's puzzle from its page, with a hint before each of the first moves. */
  async solve(day, hints) {
    await choose(this.page, "play");
    await until(this.page, /^Ready/);
    for (const [turn, move] of [...PUZZLES[day - 1].split(" ")[2]].entries()) {
      if (turn < hints) {
        await this.page.keyboard.press("h");
        await until(this.page, /Hint: /);
      }
      await this.page.keyboard.press(KEYS[move]);
      await frames(this.page, 2);
    }
    return until(this.page, /Share the result/);
  }

  /** Returns the text that an item copies. */
  async share(id) {
    await (this.hasShared ? choose(this.page, id) : shareAs(this.page, this.name, id));
    this.hasShared = true;
    await until(this.page, /Copied/);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Reads the rows of the table that is showing, with this player's name in the place of "You". */
  async rows() {
    const rows = [];
    await moveTo(this.page, "rank-1");
    while ((await focusedId(this.page)) === `rank-${rows.length + 1}`) {
      const said = await status(this.page);
      const row = said.match(/\d\. \w+: [^.]+/)[0].replace("You", this.name);
      rows.push([row, ...(said.match(/Hints: \d+/) ?? [])].join(", "));
      await this.page.keyboard.press("ArrowDown");
      await frames(this.page, 3);
    }
    return rows;
  }

  async back() {
    await this.page.keyboard.press("Escape");
    await frames(this.page, 3);
  }
}

const linkIn = (text) => text.split("\n").at(-1);

test("three profiles exchange links over two days, and then see the same tables and standing", async () => {
  const [ana, bo, cy] = await Promise.all(["Ana", "Bo", "Cy"].map(Player.named));

  // On Monday, Ana and Bo each post their result, and Cy pastes the whole chat.
  await ana.start(MONDAY);
  await choose(ana.page, "puzzle");
  await ana.solve(MONDAY, 0);
  const fromAna = await ana.share("share-result");
  assert.match(fromAna, /^Coil: The puzzle of 4 Jan 2027\n17 turns, par 17 · No hints\nStreak: 1 day\nhttp\S+$/);
  await ana.quit();

  await bo.start(MONDAY, linkIn(fromAna), /^Daily puzzle.*New runs from friends: 1/);
  assert.match((await bo.rows())[0], /^1\. Ana: 17 turns, Win it first/);
  assert.match(await bo.solve(MONDAY, 1), /Hints: 1.*Next: Ana, 17 turns/);
  const fromBo = await bo.share("share-result");
  await bo.quit();

  await cy.start(MONDAY);
  await paste(cy.page, `[12:01] Ana: ${fromAna}\n[12:03] Bo: so close!\n[12:03] Bo: ${fromBo}\n[12:04] Ana: your turn, Cy`);
  await until(cy.page, /^Friends.*New runs from friends: 2/);
  await cy.back();
  await choose(cy.page, "puzzle");
  await cy.solve(MONDAY, 2);
  const mondaysTable = await cy.share("share-table");
  assert.match(mondaysTable, /\n1\. Ana: 17 turns\n2\. Bo: 17 turns, Hints: 1\n3\. Cy: 17 turns, Hints: 2\nhttp/);

  // On Tuesday, one link goes from each to the next.
  await cy.start(TUESDAY);
  await choose(cy.page, "puzzle");
  assert.match(await cy.solve(TUESDAY, 1), /Streak: 2 days/);
  let table = await cy.share("share-result");
  await cy.quit();
  for (const [player, hints, verdict] of [[bo, 2, /Next: Cy/], [ana, 0, /You passed Cy, Bo.*You lead/]]) {
    await player.start(TUESDAY, linkIn(mondaysTable), /^Daily puzzle.*New runs from friends/);
    await player.page.evaluate((link) => (location.hash = new URL(link).hash), linkIn(table));
    await until(player.page, /5 Jan 2027/);
    assert.match(await player.solve(TUESDAY, hints), verdict);
    table = await player.share("share-table");
    await player.quit();
  }
  for (const player of [bo, cy]) {
    await player.start(TUESDAY, linkIn(table), /New runs from friends/);
    await player.quit();
  }

  for (const player of [ana, bo, cy]) {
    await player.start(TUESDAY);
    await moveTo(player.page, "puzzle");
    assert.match(await status(player.page), player === ana ? /Puzzle: Today 19 turns/ : /Puzzle: Ana leads/);
    await choose(player.page, "puzzle");
    assert.deepEqual(await player.rows(), ["1. Ana: 19 turns", "2. Cy: 19 turns, Hints: 1", "3. Bo: 19 turns, Hints: 2"]);
    await player.back();
    for (const id of ["friends", "week.this"]) await choose(player.page, id);
    const [first, ...level] = await player.rows();
    assert.deepEqual([first, ...level.sort()], ["1. Ana: 2", "2. Bo: 5", "2. Cy: 5"]);
    assert.equal(Object.keys((await stored(player.page, "friends.json")).friends).length, 2);
    await player.quit();
  }
});

test("friends' runs are refused while there is still room for the player's own levels", async () => {
  const page = await web.open(await web.profile());
  await page.evaluate(() => localStorage.setItem("other", "x".repeat(4_200_000)));
  await paste(page, readFileSync(new URL("../../tests/samples/1/signed-runs.coil", import.meta.url), "utf8"));
  await until(page, /Not kept: the storage has no room/);
  assert.equal(await stored(page, "friends.json"), undefined);

  await paste(page, readFileSync(new URL("../../tests/samples/1/level.coil", import.meta.url), "utf8"));
  await until(page, /It is in My levels/);
});
