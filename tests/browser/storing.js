// What survives a reload, a second tab, and storage that is full.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { PROJECT, press, settle } from "./harness.js";
import { PUZZLE, SOLVED, complains, download, linkTo, mapOf, open, rests, shownMap, stored, visit } from "./support.js";

const PAINT_A_ROCK = "o ArrowRight ArrowDown Space";

visit("an attempt, a best and a setting survive a reload", async (context) => {
  const page = await open(context, linkTo(PUZZLE));
  await press(page, "Control+m ArrowRight");
  await page.reload();
  await settle(page);
  await press(page, "ArrowDown ArrowLeft");
  await stored(page, "bests/");
  await page.evaluate(() => history.replaceState(null, "", "."));
  await page.reload();
  await settle(page);
  await press(page, "Control+m r Enter End");
  assert.equal(await shownMap(page), SOLVED);
  assert.match((await stored(page, "settings.toml"))[0], /muted = false/);
});

visit("what format 2 left in a browser's storage opens whole", async (context) => {
  const fixture = await readFile(join(PROJECT, "tests/fixtures/format-2/browser.storage"), "utf8");
  const page = await open(context);
  await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(fixture));
  await page.reload();
  await settle(page);
  await press(page, "Control+m r Enter End");
  assert.equal(await shownMap(page), SOLVED);
  // A key that was misread would have been saved as the default.
  const [settings] = await stored(page, "settings.toml");
  assert.match(Buffer.from(settings, "latin1").toString(), /muted = false[^]*up = "ш"/);
});

visit("a draft is offered in another tab only once its own has gone", async (context) => {
  const first = await open(context);
  await press(first, `e ${PAINT_A_ROCK}`);
  await stored(first, "drafts/");

  const second = await open(context);
  await press(second, "e");
  assert.doesNotMatch(mapOf((await download(second, "Control+s")).bytes), /O/);
  await first.close();
  await second.waitForFunction(() => navigator.locks.query().then(({ held }) => held.length === 0));
  await second.reload();
  await settle(second);
  await press(second, "Enter");
  assert.match(mapOf((await download(second, "Control+s")).bytes), /O/);
  await stored(second, "drafts/", 0);
  await stored(second, "levels/", 2);
});

visit("two tabs keep each other's bests and settings", async (context) => {
  const wider = PUZZLE.replaceAll(/^(W|G)(.)/gm, "$1$2$2");
  const tabs = [await open(context, linkTo(PUZZLE)), await open(context, linkTo(wider))];
  for (const [index, tab] of tabs.entries()) {
    await press(tab, "ArrowRight ArrowDown ArrowLeft");
    await stored(tab, "bests/", index + 1);
  }
  await press(tabs[0], "Control+m");
  await stored(tabs[1], "settings.toml");
  // Opening a built-in level moves a bookmark.
  await press(tabs[1], "Escape Escape j Enter");
  const [settings] = await stored(tabs[1], "settings.toml");
  assert.match(settings, /muted = true[^]*first-steps/);
});

visit("with its storage full it says so, and keeps a best until the tab closes", async (context) => {
  const page = await open(context, linkTo(PUZZLE));
  await page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size >= 1; ) {
      try {
        localStorage.setItem(number++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, "ArrowRight ArrowDown ArrowLeft");
  await complains(page, "This browser's storage is full");
  await rests(page);
  await press(page, "Escape Escape r Enter End");
  assert.equal(await shownMap(page), SOLVED);
  await stored(page, "", 0);
});
