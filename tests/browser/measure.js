// Prints the figures of docs/performance.md: `node tests/browser/measure.js`.
//
// The calls are timed by the processor, from Chromium's own trace, so that waiting for other work on
// the machine, and drawing with no graphics card, do not count.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PROJECT, desktop, gzippedSize, launch, phone, press, serve, settle } from "./harness.js";

/** @type {(path: string) => string} */
const level = (path) => readFileSync(join(PROJECT, "levels", path), "utf8");
const SWEEP = `1000 1000  0  1,0  1993  R 998 ${"D 1 L 997 D 1 R 997 ".repeat(498)}`;

/** @type {Record<string, [string, string, string, number]>} A file to open, keys, keys to time, and seconds. */
const TASKS = {
  "Opening the journey": ["", "", "1", 1],
  "Opening a level": ["", "1", "Enter", 1],
  "Playing it": ["", "1 Enter", "ArrowRight ArrowRight ArrowDown ArrowDown", 1],
  "A hint on the largest gate level": [level("gate/serpent-temple.snake"), "ArrowRight ArrowDown ArrowLeft ArrowUp", "h", 3],
  "A hint on the last puzzle": [level("fill/gordian-knot.snake"), "ArrowRight ArrowDown ArrowLeft ArrowUp", "h", 3],
  "Making a puzzle": ["", "4 Alt+n", "Enter", 2],
  "The autopilot": ["", "3 t", "f", 3],
  "A round against hard": ["", "5 Enter", "ArrowUp", 6],
  "Saving a PNG": ["", "d End Enter End", "Control+s", 2],
  "Saving a GIF": ["", "d End Enter End Control+p ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight Escape", "Control+s", 5],
  "Seeking to the end of 1,000 x 1,000": [SWEEP, "Space", "End", 2],
  "Saving that as a PNG": [SWEEP, "End", "Control+s", 20],
};
const SETTINGS = '0 format = 1\n[versus]\nseats = ["arrows", "hard"]\n';

const site = await serve();
const browser = await launch();

/**
 * @param {import("./harness.js").Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<number[]>} The milliseconds of each call to the page's scripts, shortest first.
 */
async function calls(page, action) {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const own = traceEvents.filter(({ name, args }) => name === "FunctionCall" && args.data?.url?.startsWith(site.url));
  return own.map((call) => (call.tdur ?? 0) / 1000).sort((one, other) => one - other);
}

/** @param {import("playwright-core").BrowserContextOptions} options */
async function firstFrame(options) {
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await browser.newPage(options);
    // A new page is a new process, whose own start would be counted.
    await page.waitForTimeout(1000);
    await page.goto(site.url);
    await settle(page);
    times.push(await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
    await page.close();
  }
  const [least, , median, , most] = times.sort((one, other) => one - other).map(Math.round);
  console.log(`  First frame, by the clock: ${median} ms (${least} to ${most})`);
}

console.log(`${(await gzippedSize()).toLocaleString("en")} bytes gzipped`);
const screens = { "1280 x 720": { viewport: { width: 1280, height: 720 } }, "390 x 844 at 2x": phone(390, 844) };
for (const [name, options] of Object.entries(screens)) {
  console.log(name);
  await firstFrame(options);
}
for (const [name, options] of Object.entries(screens)) {
  console.log(name);
  for (const [task, [file, lead, keys, seconds]] of Object.entries(TASKS)) {
    const page = await browser.newPage(options);
    await page.addInitScript((text) => localStorage.setItem("snakefield/settings.toml", text), SETTINGS);
    await page.goto(file ? desktop(["share", "--base", site.url], file) : site.url);
    await settle(page);
    if (lead) await press(page, lead);
    const times = await calls(page, () => press(page, keys).then(() => page.waitForTimeout(1000 * seconds)));
    const at = (/** @type {number} */ share) => times[Math.floor((times.length - 1) * share)].toFixed(1);
    console.log(`  ${task}: ${times.length} calls, median ${at(0.5)} ms, 95% ${at(0.95)} ms, longest ${at(1)} ms`);
    await page.close();
  }
}
await browser.close();
site.close();
