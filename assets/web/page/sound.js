// Plays the samples that the game makes. A browser keeps a page silent until it has been touched.

/** After this much quiet the device is stopped, so that a game at rest costs nothing. */
const QUIET_MS = 10_000;
/** The game's own. At any other rate, each slice would be resampled alone, and click at its ends. */
const SAMPLE_RATE = 44_100;
/** The seconds that the browser is given to start a slice. One that began late would overlap the next. */
const NOTICE = 0.025;

/** @type {?AudioContext} */
let context = null;
let quietTimer = 0;

/** @param {AudioContext} context */
function keepAwake(context) {
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => context.suspend(), QUIET_MS);
}

export function watchForFirstTouch() {
  const allow = () => {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    keepAwake(context);
  };
  // Before the game hears of it, so that the first click has its sound.
  for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, allow, true);
}

/** @returns {number | undefined} */
export function soundClock() {
  return context?.currentTime;
}

/**
 * @param {number} at
 * @param {Uint8Array} bytes
 * @returns {number} When they end.
 */
export function playSamples(at, bytes) {
  if (!context) return at;
  keepAwake(context);
  const samples = new Float32Array(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  // Slices join without a seam only if each starts on a whole sample.
  const first = Math.round((at > context.currentTime ? at : context.currentTime + NOTICE) * SAMPLE_RATE);
  source.start(first / SAMPLE_RATE);
  return (first + samples.length) / SAMPLE_RATE;
}
