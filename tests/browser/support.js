// What the tests of the page share: one server, one browser, and the desktop's program to compare with.

import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { IS_FIREFOX, desktop, launch, serve, settle } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/** Small, since every frame is drawn with no graphics card. */
export const DESKTOP = { viewport: { width: 860, height: 640 } };
/** A wait ends as soon as it can, so this only has to outlast a busy machine. */
const PATIENCE_MS = 120_000;

export const SCRIPT = "7 10  1 3,6  0,2  4  D 3  R 6  D 2  R 2";
/** It is solved by going right, down and left. */
export const PUZZLE = "rules: fill\n\nWWWWW\nG...W\nW...W\nWWWWW\n";
/** Left alone, this snake would go round for ever. */
export const ENDLESS = "rules: classic\nwrap: yes\nseed: 1\n\n.....\n.H...\n.....\n.....\n";
export const SOLVED = "WWWWW\nGSSSW\nWSSSW\nWWWWW\n";

/** @type {Record<string, string>} A test may add pages to the site. */
export const otherPages = {};
export const site = await serve(otherPages);
const downloads = await mkdtemp(join(tmpdir(), "snakefield-downloads-"));
const browser = await launch(downloads);
after(async () => {
  await browser.close();
  site.close();
  await rm(downloads, { recursive: true, force: true });
});

/** @type {(file: string | Buffer) => string} */
export const mapOf = (file) => desktop(["run"], file);
/** @type {(file: string) => string} */
export const linkTo = (file) => desktop(["share", "--base", site.url], file).trim();

/**
 * A test with storage of its own. It fails too on a script's error, or a request to another site.
 * @param {string} name
 * @param {(context: import("playwright-core").BrowserContext) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export function visit(name, body, device = DESKTOP) {
  test(name, async () => {
    const context = await browser.newContext({ serviceWorkers: "block", ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(request.url());
    });
    try {
      await body(context);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** @type {typeof visit} For a test that needs what Playwright can do only in Chromium. */
export const visitInChromium = IS_FIREFOX ? (name) => test.skip(name) : visit;

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} [url]
 * @returns {Promise<Page>} A new tab, with the game drawn.
 */
export async function open(context, url = site.url) {
  const page = await context.newPage();
  await page.goto(url);
  await settle(page);
  return page;
}

/** @returns {Promise<{name: string, bytes: Buffer}>} The next file to be whole in the folder of downloads. */
async function takeDownload() {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(30)) {
    // Firefox holds the name with an empty file, until it has written another beside it.
    const [name, ...others] = await readdir(downloads);
    if (!name || others.length > 0 || name.endsWith(".part")) continue;
    const bytes = await readFile(join(downloads, name)).catch(() => "");
    if (bytes.length === 0) continue;
    await rm(join(downloads, name));
    return { name, bytes };
  }
  assert.fail("nothing was downloaded");
}

/**
 * @param {Page} page
 * @param {string} keys
 * @returns {Promise<{name: string, bytes: Buffer}>} What they download.
 */
export async function download(page, keys) {
  // Playwright hears of no download that a script begins in Firefox.
  if (IS_FIREFOX) return page.keyboard.press(keys).then(takeDownload);
  const [file] = await Promise.all([page.waitForEvent("download"), page.keyboard.press(keys)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/**
 * @param {Page} page
 * @returns {Promise<string>} The map of the game on screen, by way of a picture with its run inside.
 */
export async function shownMap(page) {
  return mapOf((await download(page, "F12")).bytes);
}

/**
 * @param {Page} page
 * @param {string} folder Or a file's name.
 * @param {number} [count]
 * @returns {Promise<string[]>} Its files, once the browser's storage has that many.
 */
export async function stored(page, folder, count = 1) {
  const files = await page.waitForFunction(
    ([prefix, count]) => {
      const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
      return entries.length === count && entries.map(([, text]) => text.replace(/^\d+ /, ""));
    },
    [`snakefield/${folder}`, count],
  );
  return files.jsonValue();
}

/**
 * Waits for a message in red, which the page repeats for a screen reader.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} words
 */
export function complains(page, words) {
  return page.locator("#announcer", { hasText: words }).waitFor({ state: "attached" });
}

/**
 * A browser with no window never hides a tab, so the page is told that it has.
 * @param {Page} page
 */
export function hide(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/**
 * Waits until thirty of the browser's frames go by with none of the game's.
 * @param {Page | import("playwright-core").Frame} page
 */
export async function rests(page) {
  await page.evaluate(() => {
    window.quietFrames = 0;
    gl.clear = (mask) => {
      window.quietFrames = 0;
      WebGLRenderingContext.prototype.clear.call(gl, mask);
    };
  });
  await page.waitForFunction(() => ++window.quietFrames > 30);
}
