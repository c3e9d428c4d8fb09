// The canvas: its size, and when it is drawn. At rest nothing here runs.
/* global canvas, gl: writable, wasm_exports */

import { enter, send, stop } from "./bridge.js";
import { hideNotice } from "./notice.js";

/** The game's textures are no larger, and neither is what every graphics card takes. */
const LARGEST_SIDE = 4096;

let wantsFrame = false;
let isInSight = true;
let frameRequest = 0;
let timer = 0;
/** What the game was last told of the canvas. */
let known = "";

/**
 * Gives gl.js its context. Its own set-up waits for seven extensions, and miniquad uses only these two.
 * @returns {boolean} Whether this browser has WebGL.
 */
export function openContext() {
  gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  const arrays = gl?.getExtension("OES_vertex_array_object");
  const instances = gl?.getExtension("ANGLE_instanced_arrays");
  if (!arrays || !instances) return false;
  gl.createVertexArray = arrays.createVertexArrayOES.bind(arrays);
  gl.bindVertexArray = arrays.bindVertexArrayOES.bind(arrays);
  gl.vertexAttribDivisor = instances.vertexAttribDivisorANGLE.bind(instances);
  gl.drawElementsInstanced = instances.drawElementsInstancedANGLE.bind(instances);
  return true;
}

/** @returns {number} The canvas's pixels to one of the page's. */
function density() {
  return Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(canvas.clientWidth, canvas.clientHeight));
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]} In the canvas's pixels.
 */
export function placeOf(event) {
  return [event.clientX * density(), event.clientY * density()];
}

function resize() {
  const size = [canvas.clientWidth, canvas.clientHeight].map((side) =>
    Math.max(1, Math.round(side * density())),
  );
  const now = { size, density: density(), isTouched: matchMedia("(pointer: coarse)").matches };
  if (JSON.stringify(now) === known) return;
  known = JSON.stringify(now);
  [canvas.width, canvas.height] = size;
  enter(() => wasm_exports.resize(...size));
  send({ resized: now });
  // A new size wipes the canvas, which must not be seen.
  draw();
}

function draw() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  enter(() => {
    wasm_exports.frame();
    hideNotice();
  });
}

function requestFrame() {
  if (wantsFrame && isInSight && !frameRequest) frameRequest = requestAnimationFrame(draw);
}

/** @param {{wantsFrame: boolean, timerMs: ?number, isWaiting: boolean, showsPointer: boolean}} wish */
export function wake(wish) {
  wantsFrame = wish.wantsFrame;
  requestFrame();
  clearTimeout(timer);
  if (wish.timerMs !== null) timer = setTimeout(() => send("timer"), wish.timerMs);
  if (canvas.ariaBusy !== String(wish.isWaiting)) canvas.ariaBusy = String(wish.isWaiting);
  canvas.style.cursor = wish.showsPointer ? "" : "none";
}

function noteFullScreen() {
  send({ fullScreen: Boolean(document.fullscreenElement) });
}

/** @param {boolean} isOn */
export function setFullScreen(isOn) {
  const change = async () =>
    isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change().catch(() => {
    noteFullScreen();
    if (isOn) send({ trouble: "noFullScreen" });
  });
}

/** Moving to another screen can change the density and leave the size as it was. */
function watchDensity() {
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  const changed = () => {
    resize();
    watchDensity();
  };
  query.addEventListener("change", changed, { once: true });
}

export function watchDisplay() {
  noteFullScreen();
  resize();
  document.addEventListener("fullscreenchange", () => {
    noteFullScreen();
    // The browser keeps the Esc that ends full screen, though the player meant it to stop the game.
    if (!document.fullscreenElement) send("interrupted");
  });
  new ResizeObserver(resize).observe(canvas);
  watchDensity();
  // A run that is embedded far down a page waits for its reader.
  new IntersectionObserver((changes) => {
    isInSight = changes.at(-1).isIntersecting;
    requestFrame();
  }).observe(canvas);
  canvas.addEventListener("webglcontextlost", () => {
    send("unloading");
    stop("The browser has taken the graphics away from snakefield. Your progress was saved first.");
  });
}
