// Carries messages to and from the game. `src/window/browser/messages.rs` lists them.
/* global wasm_exports, wasm_memory */

import { showFailure } from "./notice.js";

/** @typedef {string | Record<string, unknown>} Message A name, alone or with its fields. */
/** @typedef {Record<string, (fields: any, bytes: Uint8Array) => unknown>} Requests */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {Uint8Array[]} What the game is about to collect. */
let parcels = [];
/** @type {(() => unknown)[]} Calls that came while the game was running, as they can from a dialog. */
const waiting = [];
let isRunning = false;
let hasStopped = false;

/**
 * Ends the game for good.
 * @param {string} words
 */
export function stop(words) {
  if (!hasStopped) showFailure(words);
  hasStopped = true;
}

/**
 * Every call into the game goes through here, since it can take only one at a time.
 * @template T
 * @param {() => T} call
 * @returns {T | undefined} Nothing if the call has to wait, or fails.
 */
export function enter(call) {
  if (hasStopped) return undefined;
  if (isRunning) return void waiting.push(call);
  isRunning = true;
  try {
    return call();
  } catch (error) {
    console.error(error);
    stop("snakefield has run out of memory, or met a fault. What it had saved is still there.");
    return undefined;
  } finally {
    isRunning = false;
    waiting.splice(0).forEach(enter);
  }
}

/**
 * @param {Message} event
 * @param {Uint8Array | string} [contents]
 * @returns {boolean} Whether the game had a use for it.
 */
export function send(event, contents = "") {
  const json = encoder.encode(JSON.stringify(event));
  const bytes = typeof contents === "string" ? encoder.encode(contents) : contents;
  return Boolean(
    enter(() => {
      parcels = [json, bytes];
      return wasm_exports.snakefield_event(json.length, bytes.length);
    }),
  );
}

/** @param {string} trouble As `src/window/browser/trouble.rs` names it. */
export function complain(trouble) {
  send({ trouble });
}

/**
 * @param {number} start
 * @param {number} length
 * @returns {Uint8Array} A view, which is good only until the game runs on.
 */
function memory(start, length) {
  return new Uint8Array(wasm_memory.buffer, start, length);
}

/**
 * @param {Requests} requests What one of them throws is the game's reason for a failure.
 * @returns {WebAssembly.ModuleImports}
 */
export function importsFor(requests) {
  return {
    milliseconds: () => performance.now(),
    collect: (into, length) => memory(into, length).set(parcels.shift().subarray(0, length)),
    request(json, jsonLength, bytes, length) {
      const asked = JSON.parse(decoder.decode(memory(json, jsonLength)));
      const [name, fields] = typeof asked === "string" ? [asked] : Object.entries(asked)[0];
      let answer;
      try {
        answer = { Ok: requests[name](fields, memory(bytes, length)) ?? null };
      } catch (error) {
        answer = { Err: error.message };
      }
      parcels = [encoder.encode(JSON.stringify(answer))];
      return parcels[0].length;
    },
  };
}
