// Drives the built game in a browser. One file, so that all of the tests share one browser.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { test } from "node:test";

import { SITE, filesIn, gzippedSize, press } from "./harness.js";
import "./keeping.js";
import "./playing.js";
import "./sharing.js";
import "./storing.js";
import { PUZZLE, linkTo, open, site, stored, visit } from "./support.js";

test("all of it is at most 3 MB gzipped", async () => {
  const size = await gzippedSize();
  assert.ok(size <= 3_000_000, `it is ${size} bytes`);
});

visit("the game's files are named by their contents, so that no cache can hold an old one", async (context) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url().slice(site.url.length)));
  await open(context);
  const files = asked.filter((path) => !["", "icon.svg", "icon.png", "manifest.webmanifest"].includes(path));
  const [folder] = files.find((path) => path.endsWith(".wasm")).split("/");
  const digest = createHash("sha256").update(Buffer.concat(await filesIn(join(SITE, folder)))).digest("hex");
  assert.deepEqual(files.filter((path) => !path.startsWith(`game-${digest.slice(0, 12)}/`)), []);
});

visit("a browser with no WebGL is told so", async (context) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByText("snakefield needs WebGL").waitFor();
});

visit("when the graphics are taken away it saves, and offers a reload", async (context) => {
  const page = await open(context, linkTo(PUZZLE));
  await press(page, "ArrowRight");
  await page.evaluate(() => gl.getExtension("WEBGL_lose_context").loseContext());
  await page.getByRole("button", { name: "Reload" }).waitFor();
  await stored(page, "unfinished/");
});

visit("it loads from a server that does not know WebAssembly's type", async (context) => {
  await context.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await open(context);
});
