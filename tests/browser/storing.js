// What survives a reload, a second tab, and storage that is full.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { PROJECT, press, settle } from "./harness.js";
import {
  DESKTOP,
  ENDLESS,
  PUZZLE,
  SOLVED,
  complains,
  download,
  hide,
  linkTo,
  mapOf,
  open,
  rests,
  shownMap,
  site,
  stored,
  visit,
  visitInChromium,
} from "./support.js";

const WATCH_A_BEST = "ArrowDown ArrowDown ArrowRight Enter Enter End";
const NEW_LEVEL = "6 Enter";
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
  await press(page, `Control+m ${WATCH_A_BEST}`);
  assert.equal(await shownMap(page), SOLVED);
  assert.match((await stored(page, "settings.toml"))[0], /muted = false/);
});

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {number} format
 * @returns {Promise<import("./harness.js").Page>} A tab that has what a release of that format stored.
 */
async function openWithStorageOf(context, format) {
  const fixture = await readFile(join(PROJECT, `tests/fixtures/format-${format}/browser.storage`), "utf8");
  const page = await open(context);
  await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(fixture));
  await page.reload();
  await settle(page);
  return page;
}

visit("what format 2 left in a browser's storage opens whole", async (context) => {
  const page = await openWithStorageOf(context, 2);
  await press(page, `Control+m ${WATCH_A_BEST}`);
  assert.equal(await shownMap(page), SOLVED);
  // A key that was misread would have been saved as the default.
  const [settings] = await stored(page, "settings.toml");
  assert.match(Buffer.from(settings, "latin1").toString(), /muted = false[^]*up = "ш"/);
});

visit("what format 3 left in a browser's storage opens whole", async (context) => {
  const page = await openWithStorageOf(context, 3);
  const homeFile = (name) => readFile(join(PROJECT, "tests/fixtures/format-3/home", name));
  await press(page, "2");
  assert.equal(await shownMap(page), mapOf(await homeFile("paused/endless-2.snake")));
  await press(page, "Escape 6 PageDown PageDown ArrowRight Control+r End");
  assert.equal(await shownMap(page), SOLVED, "the best on the second level of a pack's folder");
});

visit("a game against the clock is stored when its tab is hidden, and goes on in another", async (context) => {
  const page = await open(context, linkTo(ENDLESS));
  await press(page, "ArrowDown");
  await hide(page);
  await stored(page, "paused/");
  const left = await shownMap(page);
  assert.notEqual(left, mapOf(ENDLESS));
  assert.equal(await shownMap(await open(context, linkTo(ENDLESS))), left);
});

visit("the draft of a link's script is offered after a reload", async (context) => {
  const page = await open(context, linkTo("3 9  0  1,0  1  R 3"));
  await press(page, "Home e ArrowRight");
  await stored(page, "drafts/");
  await page.reload();
  await settle(page);
  await press(page, "Enter");
  assert.equal(await shownMap(page), mapOf("3 9  0  1,0  1  R 4"));
});

visit("a draft is offered in another tab only once its own has gone", async (context) => {
  const first = await open(context);
  await press(first, `${NEW_LEVEL} ${PAINT_A_ROCK}`);
  await stored(first, "drafts/");

  const second = await open(context);
  await press(second, NEW_LEVEL);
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
  await rests(tabs[1]);
  // Playing a built-in level moves a bookmark.
  await press(tabs[1], "Escape Escape 1 Enter ArrowRight End");
  const [settings] = await stored(tabs[1], "settings.toml");
  assert.match(settings, /muted = true[^]*first-steps/);
});

/** @param {import("./harness.js").Page} page */
function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size >= 1; ) {
      try {
        localStorage.setItem(number++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

/**
 * @param {import("./harness.js").Page} page
 * @param {string} key
 * @returns {Promise<boolean>} What the page tells the game when it asks whether this file will last.
 */
function lasts(page, key) {
  return page.evaluate(async (key) => {
    const { src } = document.querySelector("script[type=module]");
    const store = await import(new URL("store.js", src).href);
    return store.lasts(key);
  }, key);
}

/**
 * @param {import("./harness.js").Page} page
 * @returns {Promise<boolean>} Whether the browser would ask the player before it closed the tab.
 */
function objectsToLeaving(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

visit("a level that a full storage refused does not last, until there is room for it", async (context) => {
  const page = await open(context);
  await press(page, `${NEW_LEVEL} ${PAINT_A_ROCK}`);
  await stored(page, "drafts/");
  // The room that the draft frees would otherwise take the level.
  await page.evaluate(() => localStorage.clear());
  await fillStorage(page);
  const key = `levels/${(await download(page, "Control+s")).name}`;
  await complains(page, "was only downloaded");
  assert.deepEqual([await lasts(page, key), await objectsToLeaving(page)], [false, true]);
  await page.evaluate(() => localStorage.clear());
  assert.deepEqual([await objectsToLeaving(page), await lasts(page, key)], [false, true]);
  await stored(page, key);
});

visit("the browser is asked to keep the storage once that holds a best", async (context) => {
  await context.addInitScript(() => {
    window.asked = 0;
    // A new tab's blank page has no such interface.
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
  });
  const page = await open(context, linkTo(PUZZLE));
  await press(page, "ArrowRight ArrowDown");
  assert.equal(await page.evaluate("asked"), 0);
  await press(page, "ArrowLeft");
  await stored(page, "bests/");
  assert.equal(await page.evaluate("asked"), 1);
});

visit("with its storage full it says so, and keeps a best until the tab closes", async (context) => {
  const page = await open(context, linkTo(PUZZLE));
  await fillStorage(page);
  await press(page, "ArrowRight ArrowDown ArrowLeft");
  await complains(page, "This browser's storage is full");
  await rests(page);
  await press(page, `Escape Escape ${WATCH_A_BEST}`);
  assert.equal(await shownMap(page), SOLVED);
  await stored(page, "", 0);
});

visitInChromium(
  "it speaks the browser's language",
  async (context) => {
    const page = await open(context, `${site.url}#nonsense`);
    await complains(page, "ссылк");
  },
  { ...DESKTOP, locale: "ru-RU" },
);
