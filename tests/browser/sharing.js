// Links, downloads, files and frames.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { press, settle } from "./harness.js";
import {
  PUZZLE,
  SCRIPT,
  complains,
  download,
  linkTo,
  mapOf,
  open,
  otherPages,
  rests,
  site,
  visit,
  visitInChromium,
} from "./support.js";

/** @type {(steps: number) => string} Scripts whose maps all differ. */
const scriptOf = (steps) => `3 12  0  1,0  1  R ${steps}`;

/**
 * Waits for a run that is on its way to the player. The screen before it may have no picture to save.
 * @param {import("./harness.js").Page} page
 * @param {string} script
 */
async function plays(page, script) {
  const pictures = [];
  page.on("download", (file) => pictures.push(file.path()));
  for (let tries = 0; tries < 100; tries++) {
    await press(page, "End F12");
    for (const path of await Promise.all(pictures.splice(0))) {
      if (mapOf(readFileSync(path)) === mapOf(script)) return;
    }
  }
  assert.fail(`${script} is not shown`);
}

visitInChromium("a link from the desktop plays its run, which is downloaded and copied as the same link", async (context) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await open(context, linkTo(SCRIPT));
  await press(page, "End");
  const picture = await download(page, "Control+s");
  assert.equal(picture.name, "snakefield-field.png");
  assert.equal(mapOf(picture.bytes), mapOf(SCRIPT));
  await press(page, "Control+d");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), linkTo(SCRIPT));

  await page.goto(linkTo(scriptOf(2)));
  await plays(page, scriptOf(2));
});

visit("a bad link says why, and leaves a game that works", async (context) => {
  const page = await open(context, linkTo(SCRIPT).slice(0, -5));
  await complains(page, "Could not open this link: this code was changed or cut short");
  await page.goto(`${site.url}#%E0%A4%A`);
  await complains(page, "is not the code of a level or a run");
  await press(page, "6 Enter");
  assert.match((await download(page, "Control+s")).name, /\.snake$/);
});

visitInChromium("a file is picked, dropped or pasted, and so is text", async (context) => {
  const page = await open(context, linkTo(scriptOf(1)));
  const chooser = page.waitForEvent("filechooser");
  /** @type {(type: string, text: string, isFile: boolean) => Promise<unknown>} */
  const handOver = (...details) =>
    page.evaluate(([type, text, isFile]) => {
      const data = new DataTransfer();
      if (isFile) data.items.add(new File([text], "script.txt"));
      else data.setData("text/plain", text);
      const Kind = type === "drop" ? DragEvent : ClipboardEvent;
      canvas.dispatchEvent(new Kind(type, { dataTransfer: data, clipboardData: data, bubbles: true }));
    }, details);
  await press(page, "End Escape Escape");
  await handOver("paste", linkTo(scriptOf(2)), false);
  await plays(page, scriptOf(2));

  await press(page, "Escape Escape");
  await press(page, "o");
  await page.keyboard.press("Enter");
  await (await chooser).setFiles({ name: "script.txt", mimeType: "text/plain", buffer: Buffer.from(scriptOf(3)) });
  await plays(page, scriptOf(3));
  for (const [steps, type, isFile] of [[4, "drop", true], [5, "paste", true], [6, "drop", false]]) {
    await handOver(type, scriptOf(steps), isFile);
    await plays(page, scriptOf(steps));
  }
  await handOver("drop", "\0\x01\0\0\0\0\0\0x", true);
  await complains(page, "Could not open script");
});

visit("in a sandboxed frame it leaves the page its focus and its wheel until it is clicked", async (context) => {
  otherPages["/lesson.html"] = `<!doctype html><link rel="icon" href="${site.url}icon.svg">
    <body style="margin: 0; height: 3000px"><input autofocus><br>
    <iframe sandbox="allow-scripts" src="${linkTo(PUZZLE)}" width="640" height="560"></iframe>`;
  const page = await context.newPage();
  await page.goto(new URL("/lesson.html", site.url).href);
  const [game] = page.mainFrame().childFrames();
  await settle(game);
  await page.keyboard.type("mine");
  assert.equal(await page.inputValue("input"), "mine");
  await page.mouse.move(10, 300);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);

  await page.mouse.click(10, 300);
  for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  await complains(game, "This browser refuses storage here");
  assert.equal(await page.evaluate("scrollY"), 40);
});

visitInChromium("a run far down a page waits until it is in view", async (context) => {
  const script = `tick: 1000\n\n${"W".repeat(9)}\nG.......W\n${"W".repeat(9)}\n\nturns: R 7`;
  otherPages["/long.html"] = `<!doctype html><link rel="icon" href="${site.url}icon.svg">
    <iframe src="${linkTo(script)}" width="640" height="480" style="margin-top: 3000px"></iframe>`;
  const page = await context.newPage();
  await page.goto(new URL("/long.html", site.url).href);
  const [game] = page.mainFrame().childFrames();
  await game.waitForSelector("#notice", { state: "hidden" });
  await rests(game);
  assert.equal(await page.evaluate("scrollY"), 0);
  // A run that had played unseen would be over, and draw nothing more.
  await page.evaluate("scrollTo(0, 3000)");
  for (let frame = 0; frame < 3; frame++) {
    await game.evaluate("quietFrames = 1");
    await game.waitForFunction("quietFrames === 0");
  }
});

/**
 * Opens the game after another page, and fails if it adds to the history with no gesture since the
 * last Back. A browser's own Back button would then skip the game, though a script's does not.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 * @returns {Promise<import("./harness.js").Page>}
 */
async function openAfterAnotherPage(context, url) {
  await context.addInitScript(() => {
    let hasGesture = false;
    addEventListener("keydown", ({ key }) => (hasGesture ||= key !== "Escape"), true);
    addEventListener("popstate", () => (hasGesture = false), true);
    history.pushState = (...details) => {
      if (!hasGesture) console.error("An entry was added with no gesture.");
      History.prototype.pushState.apply(history, details);
    };
  });
  otherPages["/before.html"] = `<!doctype html><link rel="icon" href="${site.url}icon.svg">`;
  const page = await context.newPage();
  await page.goto(new URL("/before.html", site.url).href);
  await page.goto(url);
  await settle(page);
  return page;
}

/**
 * Goes back by one of the game's own entries, and waits until the screen is ready for another press.
 * @param {import("./harness.js").Page} page
 */
async function goBack(page) {
  await page.evaluate(
    () =>
      new Promise((arrived) => {
        addEventListener("popstate", () => arrived(), { once: true });
        history.back();
      }),
  );
  await settle(page);
  await rests(page);
}

/** @param {import("./harness.js").Page} page */
async function backLeavesTheSite(page) {
  await page.evaluate("history.back()");
  // Firefox may bring that page back from memory, and then tells Playwright nothing.
  await page.waitForFunction(() => location.pathname === "/before.html");
}

visit("the browser's Back leads from a level to its list, to the menu, and then off the site", async (context) => {
  const page = await openAfterAnotherPage(context, site.url);
  await press(page, "1 Enter");
  await rests(page);
  await goBack(page);
  await goBack(page);
  await backLeavesTheSite(page);
});

visit("Back leads from a link to the menu, which forgets the link", async (context) => {
  const page = await openAfterAnotherPage(context, linkTo(SCRIPT));
  await press(page, "End");
  await rests(page);
  await goBack(page);
  assert.equal(await page.evaluate("location.hash"), "");
  // The entries that are left still hold the link, and must not open it.
  await press(page, "1");
  await rests(page);
  await goBack(page);
  assert.equal(await page.evaluate("location.hash"), "");
  await backLeavesTheSite(page);
});

visit("Back leaves a link that has only been looked at", async (context) => {
  await backLeavesTheSite(await openAfterAnotherPage(context, linkTo(SCRIPT)));
});
