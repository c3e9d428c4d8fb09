// Text by key, in the browser's storage. What that will not take is kept until the tab closes.

import { complain } from "./bridge.js";
import { IS_EMBEDDED } from "./input.js";

/** Other pages of the same site share the storage. */
const PREFIX = "snakefield/";
/** How long the player is left in peace after a warning. */
const WARNING_GAP_MS = 5 * 60 * 1000;
/** Firefox passes the question on to the player, so it waits until there is something to lose. */
const WORTH_ASKING = ["bests/", "levels/"];
/** It is not among the game's files, so that no backup takes it to another browser. */
const WARNED_KEY = "snakefield-warned-of-erasing";

/** @type {Map<string, string>} */
const unstored = new Map();
let nextWarning = 0;
let hasAskedToPersist = false;
let isPersisted = false;
let isWarned = false;

/** @type {Map<string, () => void>} This tab's locks, each with what releases it. */
const ownLocks = new Map();
/** @type {Set<string>} The locks of other tabs, when this one last came to the front. */
let otherLocks = new Set();

/** @returns {?Storage} Null where the browser refuses it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {?string}
 */
export function get(key) {
  return unstored.get(key) ?? storage()?.getItem(PREFIX + key) ?? null;
}

/**
 * @param {string} key
 * @returns {boolean}
 */
export function lasts(key) {
  return !unstored.has(key) && Boolean(storage()?.getItem(PREFIX + key));
}

/** Stores all that there is room for. What was refused before may fit by now. */
function flush() {
  for (const [key, text] of unstored) {
    try {
      localStorage.setItem(PREFIX + key, text);
      unstored.delete(key);
    } catch {
      // It waits for the next try.
    }
  }
}

/** Unless it is asked not to, a browser may clear a site that is seldom visited. */
function askToPersist() {
  if (hasAskedToPersist || IS_EMBEDDED) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().then(lookAtPersistence, () => {});
}

export async function lookAtPersistence() {
  isPersisted = Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

/** @returns {boolean} */
export function warnsOfErasing() {
  // Storage that is refused has its own warning.
  return !isPersisted && !isWarned && storage()?.getItem(WARNED_KEY) === null;
}

export function noteWarned() {
  isWarned = true;
  try {
    localStorage.setItem(WARNED_KEY, "yes");
  } catch {
    // With the storage full, the warning comes again on the next visit.
  }
}

/** @param {[string, string]} entry */
export function set([key, text]) {
  unstored.set(key, text);
  flush();
  if (!unstored.has(key)) {
    if (WORTH_ASKING.some((folder) => key.startsWith(folder))) askToPersist();
  } else if (performance.now() >= nextWarning) {
    nextWarning = performance.now() + WARNING_GAP_MS;
    complain(storage() ? "storageFull" : "noStorage");
  }
}

/** @param {string} key */
export function remove(key) {
  unstored.delete(key);
  storage()?.removeItem(PREFIX + key);
  flush();
}

/** Has the browser ask before it closes a tab that holds what a full storage would not take. */
export function watchForLeaving() {
  addEventListener("beforeunload", (event) => {
    flush();
    // Where storage is refused, somebody has chosen that nothing is kept.
    if (unstored.size > 0 && storage()) event.preventDefault();
  });
}

/** @returns {string[]} */
export function keys() {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])];
}

/** The game cannot wait for an answer, so this asks ahead of time. Plain HTTP has no locks. */
export async function lookAtLocks() {
  const state = await navigator.locks?.query().catch(() => null);
  const names = (state?.held ?? []).map((held) => held.name);
  otherLocks = new Set(names.filter((name) => !ownLocks.has(name)));
}

/**
 * @param {string} key
 * @returns {boolean} Whether it was free.
 */
export function lock(key) {
  const name = PREFIX + key;
  if (ownLocks.has(name) || otherLocks.has(name)) return false;
  const released = new Promise((release) => ownLocks.set(name, release));
  navigator.locks?.request(name, { mode: "shared" }, () => released).catch(() => {});
  return true;
}

/** @param {string} key */
export function unlock(key) {
  ownLocks.get(PREFIX + key)?.();
  ownLocks.delete(PREFIX + key);
}
