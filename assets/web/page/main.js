// Loads the game and starts it. Of miniquad's gl.js only the WebGL calls are used, since its own
// event handlers would keep every key and swipe from a page that embeds the game.
/* global importObject, wasm_exports: writable, wasm_memory: writable */

import { enter, importsFor, stop } from "./bridge.js";
import { openContext, setFullScreen, wake, watchDisplay } from "./display.js";
import { followScreen, watchHistory } from "./history.js";
import { IS_EMBEDDED, watchInput } from "./input.js";
import { announce } from "./notice.js";
import { watchPads } from "./pads.js";
import { playSamples, soundClock, watchForFirstTouch } from "./sound.js";
import * as store from "./store.js";
import * as transfer from "./transfer.js";

/** The parts of gl.js that these scripts take the place of. */
const UNUSED = ["init_webgl", "run_animation_loop", "setup_canvas_size"];

/** @type {import("./bridge.js").Requests} */
const REQUESTS = {
  ...store,
  ...transfer,
  wake(state) {
    wake(state);
    followScreen(state.isAtMenu);
  },
  fullScreen: setFullScreen,
  announce,
  soundClock,
  playSamples,
  random: Math.random,
  askForText: ({ label, text }) => prompt(label, text),
  languages: () => navigator.languages,
  today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  },
};

/** @returns {Promise<WebAssembly.Instance>} */
async function load() {
  const response = await fetch(new URL("snakefield.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const imports = { env: { ...importObject.env }, page: importsFor(REQUESTS) };
  for (const name of UNUSED) imports.env[name] = () => {};
  // Compiling it as it arrives needs a type that not every server gives.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  const { instance } = await (isTyped
    ? WebAssembly.instantiateStreaming(response, imports)
    : WebAssembly.instantiate(await response.arrayBuffer(), imports));
  return instance;
}

async function start() {
  if (!window.WebAssembly) return stop("snakefield needs WebAssembly, which this browser has turned off.");
  const loading = load();
  if (!openContext()) {
    return stop("snakefield needs WebGL, which this browser lacks or has turned off. Try another, or turn on its graphics acceleration.");
  }
  const [{ exports }] = await Promise.all([loading, store.lookAtLocks(), store.lookAtPersistence()]);
  wasm_exports = exports;
  wasm_memory = exports.memory;
  watchHistory();
  enter(() => exports.main());
  addEventListener("focus", store.lookAtLocks);
  store.watchForLeaving();
  watchForFirstTouch();
  watchDisplay();
  watchInput();
  watchPads();
  transfer.watchArrivals();
  // Plain HTTP and private windows have no workers, and the game is only the less for it offline.
  if (!IS_EMBEDDED) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start().catch((error) => stop(`snakefield could not be loaded: ${error.message}.`));
