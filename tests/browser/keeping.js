// The game with no network, and progress that leaves the browser and comes back.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { PROJECT, SITE, phone, press, settle } from "./harness.js";
import { DESKTOP, PUZZLE, download, linkTo, open, otherPages, site, stored, visitInChromium } from "./support.js";

/** @type {(page: import("./harness.js").Page) => Promise<unknown>} */
const isKept = (page) => page.evaluate(() => navigator.serviceWorker.ready);

visitInChromium(
  "after one visit it can be installed, plays a link with no network, and takes an update",
  async (context) => {
    const first = await open(context);
    await isKept(first);
    const session = await context.newCDPSession(first);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    await first.close();

    const { pathname } = new URL(site.url);
    try {
      site.isDown = true;
      const page = await open(context, linkTo(PUZZLE));
      await press(page, "ArrowRight ArrowDown ArrowLeft");
      await stored(page, "bests/");

      site.isDown = false;
      const [index, worker] = await Promise.all(["index.html", "offline.js"].map((name) => readFile(join(SITE, name), "utf8")));
      otherPages[pathname] = index.replace("<title>", "<title>newer ");
      otherPages[`${pathname}offline.js`] = worker.replace("${FAMILY}game-", "${FAMILY}newer-");
      await page.reload();
      assert.equal(await page.title(), "newer snakefield");
      await page.evaluate(async () => {
        await (await navigator.serviceWorker.ready).update();
        while ((await caches.keys()).some((name) => name.includes(" game-"))) await new Promise((later) => setTimeout(later, 50));
      });
      site.isDown = true;
      assert.equal(await (await open(context)).title(), "newer snakefield");
    } finally {
      site.isDown = false;
      delete otherPages[pathname];
      delete otherPages[`${pathname}offline.js`];
    }
  },
  { ...DESKTOP, serviceWorkers: "allow" },
);

visitInChromium("a backup is offered, and restores what the browser has erased without downloading it again", async (context) => {
  const page = await open(context, linkTo(PUZZLE));
  await press(page, "ArrowRight ArrowDown ArrowLeft");
  const [best] = await stored(page, "bests/");
  const level = await readFile(join(PROJECT, "levels/gate/tulip.snake"), "latin1");
  await page.evaluate((text) => localStorage.setItem("snakefield/levels/mine.snake", `1 ${text}`), level);
  await page.goto(site.url);
  await settle(page);
  const { name, bytes } = await download(page, "Enter");
  assert.match(name, /^snakefield-backup-.*\.zip$/);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await settle(page);
  const downloads = [];
  page.on("download", (it) => downloads.push(it.suggestedFilename()));
  const chooser = page.waitForEvent("filechooser");
  await press(page, "o");
  await page.keyboard.press("Enter");
  await (await chooser).setFiles({ name, mimeType: "application/zip", buffer: bytes });
  assert.deepEqual([await stored(page, "bests/"), await stored(page, "levels/")], [[best], [level]]);
  await settle(page);
  assert.deepEqual(downloads, []);
});

visitInChromium(
  "a pack from a link plays on a phone, level after level",
  async (context) => {
    const second = PUZZLE.replace("WWWWW\nG", "WWWWW\nW").replace("W...W\nWWWWW", "G...W\nWWWWW");
    const page = await open(context, linkTo(`pack: Two\n${PUZZLE}---\n${second}`));
    await press(page, "Enter ArrowRight ArrowDown ArrowLeft");
    await stored(page, "bests/");
    await page.waitForTimeout(2000);
    await press(page, "Enter ArrowRight ArrowUp ArrowLeft");
    await stored(page, "bests/", 2);
  },
  phone(360, 640),
);
