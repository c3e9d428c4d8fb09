// Keys, the mouse, fingers and the focus.
/* global canvas */

import { send } from "./bridge.js";
import { placeOf } from "./display.js";

export const IS_EMBEDDED = window.top !== window;
/** How far a wheel turns for one notch, in pixels, lines and pages. */
const NOTCH = [50, 3, 1];
/** @type {Record<string, string>} */
const STAND_INS = { KeyN: "n" };
/** @type {Record<string, string>} */
const PHASES = { pointerdown: "Down", pointermove: "Moved", pointerup: "Up", pointercancel: "Cancelled" };

/** The last key to go down, since the game is told only of that one coming up. */
let lastCode = "";
/** The mouse's buttons that are down, as `MouseEvent.buttons` has them. */
let buttons = 0;
/** Wheel movement too small to have counted yet, in notches. */
let wheel = 0;

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { code, shiftKey: shift, repeat } = event;
  // A page never gets Ctrl+N, so Alt stands in. On a Mac it changes the letter.
  const standIn = event.altKey && !event.ctrlKey && STAND_INS[code];
  const key = standIn || event.key;
  // Ctrl with Alt is how Windows reports AltGr.
  const ctrl = (event.ctrlKey && !event.altKey) || event.metaKey || Boolean(standIn);
  const isPaste = ctrl && (/^v$/i.test(key) || (code === "KeyV" && key > "~"));
  const isBrowsers = event.altKey && !event.ctrlKey && !standIn;
  // In a frame, Tab must still lead out to the page.
  if (isPaste || isBrowsers || (IS_EMBEDDED && key === "Tab")) return;
  lastCode = code;
  if (send({ key: { key, code, ctrl, shift, repeat } })) event.preventDefault();
}

/** Only Chromium tells the layout, and not in a frame. Elsewhere the game learns it from the presses. */
async function tellLayout() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} */ (navigator);
  const map = await keyboard?.getLayoutMap?.().catch(() => undefined);
  const hasCmd = /Mac|iPhone|iPad/.test(navigator.userAgent);
  send({ layout: { letters: Object.fromEntries(map ?? []), hasCmd } });
}

/** @param {KeyboardEvent} event */
function keyUp(event) {
  if (event.code === lastCode) send("keyUp");
}

/**
 * A second button that goes down or up comes as a move.
 * @param {PointerEvent} event
 */
function mouse(event) {
  send({ mouseMoved: placeOf(event) });
  // A drag that began elsewhere is not the game's.
  if (!buttons && event.type !== "pointerdown") return;
  const changed = buttons ^ event.buttons;
  buttons = event.buttons;
  for (const button of [0, 1, 2].filter((button) => changed & (1 << button))) {
    send({ mouseButton: { button, isDown: Boolean(buttons & (1 << button)) } });
  }
}

/**
 * A pen counts as a finger.
 * @param {PointerEvent} event
 */
function finger(event) {
  if (event.type === "pointermove" && !event.buttons) return;
  send({ touch: { finger: event.pointerId, phase: PHASES[event.type], at: placeOf(event) } });
  // Only once it lifts, since until then it may be scrolling the page around a frame.
  if (event.type === "pointerup") canvas.focus({ preventScroll: true });
}

/** @param {PointerEvent} event */
function pointer(event) {
  if (event.pointerType !== "mouse") return finger(event);
  if (event.type === "pointerdown") {
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
  }
  if (event.type !== "pointercancel") return mouse(event);
  buttons = 0;
  send("mouseLost");
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  if (!isInCharge()) return;
  event.preventDefault();
  wheel -= event.deltaY / NOTCH[event.deltaMode];
  if (Math.abs(wheel) < 1) return;
  send({ wheel: Math.sign(wheel) });
  wheel = 0;
}

/** @returns {boolean} Whether wheels and swipes are the game's, and not those of a page around it. */
function isInCharge() {
  return !IS_EMBEDDED || document.hasFocus();
}

function noteFocus() {
  document.documentElement.classList.toggle("in-charge", isInCharge());
  send(document.hidden ? "hidden" : { focus: document.hasFocus() });
}

export function watchInput() {
  // Only now, since gl.js gives the canvas the focus if it can take it.
  canvas.tabIndex = 0;
  if (!IS_EMBEDDED) canvas.focus();
  noteFocus();
  addEventListener("focus", noteFocus);
  addEventListener("blur", noteFocus);
  document.addEventListener("visibilitychange", noteFocus);
  // A page that the browser keeps for its Back button goes on from where it was.
  addEventListener("pagehide", (event) => send(event.persisted ? "hidden" : "unloading"));

  tellLayout();
  addEventListener("keydown", keyDown);
  addEventListener("keyup", keyUp);
  for (const type of Object.keys(PHASES)) canvas.addEventListener(type, pointer);
  canvas.addEventListener("wheel", turnWheel, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on a pinch whatever `touch-action` says.
  canvas.addEventListener("gesturestart", (event) => isInCharge() && event.preventDefault());
}
