// Keys, fingers, pads and sound.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { desktop, phone, press, settle, touch } from "./harness.js";
import { ENDLESS, PUZZLE, SOLVED, hide, linkTo, mapOf, open, rests, shownMap, stored, visit, visitInChromium } from "./support.js";

visit("a game is played by keys, with sound only after the first", async (context) => {
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function (at) {
      window.peaks.push(this.buffer.getChannelData(0).reduce((one, other) => Math.max(one, other)));
      start.call(this, at);
    };
  });
  const page = await open(context);
  assert.deepEqual(await page.evaluate("peaks"), []);
  await press(page, "1 Enter");
  // Both sets of keys steer.
  await press(page, "ArrowRight d d d d s s ArrowDown a a a ArrowLeft ArrowUp w d d d s a a");
  const [best] = await stored(page, "bests/");
  assert.equal(mapOf(best), `WWWWWWW\nGSSSSSW\n${"WSSSSSW\n".repeat(3)}WWWWWWW\n`);
  const peaks = await page.evaluate("peaks");
  assert.ok(peaks.some((peak) => peak > 0.02) && peaks.every((peak) => peak < 1), String(peaks));
  await rests(page);
});

// Firefox's clock for sound stands still on a machine with no device.
visitInChromium("music goes on in slices that join while the game rests, and ends when the page is hidden", async (context) => {
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    Object.assign(window, { ends: new Set(), joins: 0, silentFrames: 0 });
    AudioBufferSourceNode.prototype.start = function (at) {
      const first = Math.round(at * this.context.sampleRate);
      window.joins += Number(window.ends.has(first));
      window.ends.add(first + this.buffer.length);
      window.silentFrames = 0;
      start.call(this, at);
    };
  });
  const page = await open(context, linkTo(PUZZLE));
  await press(page, "ArrowRight");
  await rests(page);
  await page.waitForFunction(() => window.joins > 30);
  await hide(page);
  await page.waitForFunction(() => ++window.silentFrames > 60);
});

for (const [width, height] of [[360, 640], [640, 360]]) {
  const swipes = async (/** @type {import("playwright-core").BrowserContext} */ context) => {
    const page = await open(context, linkTo(PUZZLE));
    const [x, y] = [width * 0.4, height * 0.45];
    await touch(page, [[x - 20, y], [x - 50, y]], [[x + 20, y], [x + 50, y]]);
    for (const [right, down] of [[80, 0], [0, 80], [-80, 0]]) {
      await touch(page, [[x, y], [x + right, y + down]]);
    }
    assert.equal(mapOf((await stored(page, "bests/"))[0]), SOLVED);
    const view = await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, canvas.width]);
    assert.deepEqual(view, [0, 0, 1, 2 * width]);
  };
  visitInChromium(`a game is played by swipes at ${width} x ${height}, and the page stays still`, swipes, phone(width, height));
}

visit("a game is played by a pad's buttons and its stick", async (context) => {
  const page = await open(context, linkTo(PUZZLE));
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { id: "A pad", index: 0, connected: true, buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [window.pad, null];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const [right, left] = [15, 14].map((number) => `pad.buttons[${number}].pressed`);
  for (const change of [`${right} = true`, `${right} = false`, "pad.axes[1] = 1", "pad.axes[1] = 0", `${left} = true`]) {
    await page.evaluate(change);
    await settle(page);
  }
  assert.equal(mapOf((await stored(page, "bests/"))[0]), SOLVED);
});

visit("a trip of Endless sets off at one key, and is kept when the tab is hidden", async (context) => {
  const page = await open(context);
  await page.keyboard.press("2");
  await sleep(5000);
  await hide(page);
  const [left] = await stored(page, "paused/");
  assert.equal(JSON.parse(desktop(["run", "--json"], left)).rules, "endless");
  assert.match(String(left), /turns: R \d+/);
});

visit("hiding the tab pauses a game against the clock", async (context) => {
  const page = await open(context, linkTo(ENDLESS));
  await press(page, "ArrowRight");
  await hide(page);
  await rests(page);
  assert.match(await shownMap(page), /S/);
});

visit("the end of full screen pauses it too", async (context) => {
  const page = await open(context, linkTo(ENDLESS));
  await press(page, "F11");
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, "ArrowRight");
  await page.evaluate(() => document.exitFullscreen());
  await rests(page);
  assert.match(await shownMap(page), /S/);
});
