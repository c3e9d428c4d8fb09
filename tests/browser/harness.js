// Serves the built game on localhost, and drives it in Chromium or Firefox.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {[number, number]} Place In the page's pixels. */

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(PROJECT, "target");
export const SITE = process.env.SNAKEFIELD_SITE ?? join(TARGET, "web");
export const IS_FIREFOX = process.env.SNAKEFIELD_BROWSER === "firefox";
const PROGRAM = process.env.SNAKEFIELD_PROGRAM ?? join(TARGET, "debug/snakefield");
/** Not the root, so that a path from there would fail. */
const FOLDER = "/games/snake/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

/**
 * @param {Record<string, string>} [pages] Other pages of the site, by path.
 * @returns {Promise<{url: string, isDown: boolean, close: () => void}>} `url` is the game's. A test may set `isDown`.
 */
export async function serve(pages = {}) {
  const server = createServer(async ({ url }, response) => {
    if (site.isDown) return void response.destroy();
    const path = new URL(url, "http://localhost").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const file = path.startsWith(FOLDER) && (await readFile(join(SITE, name)).catch(() => null));
    const body = pages[path] ?? file;
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(path) || ".html"] ?? "text/plain",
      // For a frame that is sandboxed, and so has no origin of its own.
      "Access-Control-Allow-Origin": "*",
    });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, isDown: false, close: () => server.close() };
  return site;
}

/**
 * @param {string} folder
 * @returns {Promise<Buffer[]>} The files in it, at any depth, in the order of their paths.
 */
export async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name));
  return Promise.all(paths.sort().map((path) => readFile(path)));
}

/** @returns {Promise<number>} The bytes of all of its files, each gzipped as a server would. */
export async function gzippedSize() {
  return (await filesIn(SITE)).reduce((sum, file) => sum + gzipSync(file).length, 0);
}

/**
 * @param {string} variable It may hold the program's path.
 * @param {...string} names What the program may be called on the `PATH`.
 * @returns {string}
 */
function findProgram(variable, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return path;
}

/**
 * @param {string} [downloadsPath] The folder for downloads.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch(downloadsPath) {
  if (!IS_FIREFOX) {
    return chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium"), args: FLAGS, downloadsPath });
  }
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  // This channel drives an ordinary Firefox. From 1.65, Playwright sends it a command that 153 lacks.
  return firefox.launch({ channel: "moz-firefox", executablePath, downloadsPath });
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {import("playwright-core").BrowserContextOptions}
 */
export function phone(width, height) {
  return { viewport: { width, height }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
}

/**
 * Waits until the game has drawn the screen that was last asked for.
 * @param {Page | import("playwright-core").Frame} page
 */
export async function settle(page) {
  await page.waitForSelector("#notice", { state: "hidden" });
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  await frame();
  await page.waitForSelector("canvas[aria-busy=false]");
  await frame();
}

/**
 * @param {Page} page
 * @param {string} keys Playwright's names, with spaces between.
 */
export async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/**
 * Puts fingers down, moves each in a line through its places, and lifts them.
 * @param {Page} page
 * @param {...Place[]} fingers Each with as many places. With one, it is a tap.
 */
export async function touch(page, ...fingers) {
  const STEPS = 4;
  const session = await page.context().newCDPSession(page);
  const send = (type, places) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  // Sent together, so that a slow machine does not turn a tap into a long press.
  const sent = [send("touchStart", fingers.map((places) => places[0]))];
  for (let leg = 1; leg < fingers[0].length; leg++) {
    for (let step = 1; step <= STEPS; step++) {
      const between = (places) =>
        places[leg].map((to, axis) => to + (places[leg - 1][axis] - to) * (1 - step / STEPS));
      await sent.at(-1);
      sent.push(send("touchMove", fingers.map(between)));
    }
  }
  await Promise.all([...sent, send("touchEnd", [])]);
  await session.detach();
  await settle(page);
}

/**
 * @param {string[]} words
 * @param {string | Buffer} file Its standard input.
 * @returns {string} What the desktop's program prints.
 */
export function desktop(words, file) {
  return execFileSync(PROGRAM, [...words, "-"], { input: file, encoding: "utf8", stdio: "pipe" });
}
