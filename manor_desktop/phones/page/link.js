// The line to the table: screens come down a stream, and taps go up one at a time.

/** @import {Details, Screen} from "./types.js" */

const SILENCE = 2500;
const RETRY = 600;

/** The last screen that came. @type {Screen} */
export let latest = { title: "", status: "", words: {} };
let queue = Promise.resolve();

/**
 * @param {(screen: Screen) => void} show
 * @param {(lost: boolean) => void} warn
 */
export function listen(show, warn) {
  /** @type {EventSource | undefined} */
  let stream;
  let watchdog = 0;

  /** @param {number} milliseconds */
  function reopenAfter(milliseconds) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      warn(true);
      open();
    }, milliseconds);
  }

  function open() {
    stream?.close();
    clearTimeout(watchdog);
    // A phone in a pocket loses its stream without a word.
    if (document.hidden) return;
    stream = new EventSource("events");
    reopenAfter(SILENCE);
    stream.addEventListener("message", (event) => {
      latest = JSON.parse(event.data);
      reopenAfter(SILENCE);
      warn(false);
      show(latest);
    });
    stream.addEventListener("beat", () => reopenAfter(SILENCE));
    stream.addEventListener("again", open);
    stream.addEventListener("error", () => {
      stream?.close();
      reopenAfter(RETRY);
    });
  }

  document.addEventListener("visibilitychange", open);
  open();
}

/**
 * Tries again until it is taken, or is too old to be meant. The table counts it once.
 * @param {string} on
 * @param {Details} [details]
 */
export function tap(on, details) {
  const serial = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const body = JSON.stringify({ on, serial, seen: latest.seen ?? 0, ...details });
  const deadline = Date.now() + 10000;
  queue = queue.then(async () => {
    while (Date.now() < deadline) {
      const signal = AbortSignal.timeout(SILENCE);
      const reply = await fetch("tap", { method: "POST", body, signal }).catch(() => undefined);
      if (reply && reply.status !== 429) return;
      await new Promise((done) => setTimeout(done, RETRY));
    }
  });
  return queue;
}
