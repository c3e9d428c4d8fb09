// The frozen games, played by the 32-bit build. `assets/web/build --example corpus` makes it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PROJECT, TARGET } from "./harness.js";

const module = new WebAssembly.Module(
  readFileSync(join(TARGET, "wasm32-unknown-unknown/browser/examples/corpus.wasm")),
);

const FORMAT_2 = ["alone", "matches", "built-in"].map((name) => `format-2/${name}`);
const FORMAT_3 = ["built-in", "trips"].map((name) => `format-3/${name}`);

for (const name of ["seeded", "built-in", "generated", "trips", ...FORMAT_2, ...FORMAT_3]) {
  test(`the ${name} games go as they did on the desktop`, () => {
    let printed = "";
    /** @type {WebAssembly.Imports} The rules must ask nothing of a page. */
    const imports = {};
    for (const wanted of WebAssembly.Module.imports(module)) {
      (imports[wanted.module] ??= {})[wanted.name] = () => assert.fail(wanted.name);
    }
    imports.test.print = (start, length) => (printed += Buffer.from(exports.memory.buffer, start, length));
    const { exports } = new WebAssembly.Instance(module, imports);
    exports[name]();
    assert.equal(printed, readFileSync(join(PROJECT, `tests/fixtures/corpus/${name}.txt`), "utf8"));
  });
}
