// An attempt's time. It counts down from the server's figure, so the device's own clock does not matter.

import { call, Failure } from "./api.js";
import { alarm, el, fillKeyed, small, stack } from "./dom.js";
import * as outbox from "./outbox.js";

/** @import {Clock} from "./types.js" */

const SHOWN_FROM = 6 * 3600; // seconds left
const HURRY_FROM = 5;
const WARNINGS = [300, 60];
const CHECK_EVERY_MS = 30_000;
const CHECK_AT_END_MS = 3000; // the server hands in two seconds after the deadline

/** @param {number} seconds */
function written(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)} left`;
}

/**
 * @param {number} attempt
 * @param {Clock} first
 * @param {() => void} onOver Called when the server says that the attempt is handed in.
 * @param {AbortSignal} signal
 */
export function clockOf(attempt, first, onOver, signal) {
  const timer = el("div", { class: "qk-timer", role: "timer" });
  const [words, spoken] = [stack(), el("div", { class: "qk-spoken", role: "status" })];
  let ends = ""; // in words
  let deadline = Infinity; // by this device's clock
  let checked = 0;

  /** @param {Clock} clock */
  function take(clock) {
    [ends, checked] = [clock.ends, Date.now()];
    deadline = clock.left === null ? Infinity : checked + 1000 * clock.left;
    if (clock.over) onOver();
    else tick();
  }

  async function check() {
    checked = Date.now();
    try {
      const clock = await call("clock", { attempt });
      if (!signal.aborted) take(clock);
    } catch (error) {
      if (!(error instanceof Failure)) throw error; // the next check may get through
    }
  }

  function tick() {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    timer.hidden = left > SHOWN_FROM;
    if (!timer.hidden) timer.textContent = written(left);
    timer.classList.toggle("urgent", left <= 60);
    if (WARNINGS.includes(left)) spoken.textContent = left > 60 ? `${left / 60} minutes left.` : "One minute left.";
    outbox.hurry(left > 0 && left <= HURRY_FROM);
    const closing = ends && ` They are handed in for you on ${ends}.`;
    fillKeyed(words, [left ? [ends, () => small(`Your answers are saved as you type.${closing}`)] : [0, timeIsUp]]);
    const since = Date.now() - (left ? checked : Math.max(checked, deadline));
    if (since > (left ? CHECK_EVERY_MS : CHECK_AT_END_MS)) check();
  }

  const timeIsUp = () => alarm("warning", "Time is up.", "The answers that reached the server are being handed in.");
  const ticking = setInterval(tick, 250);
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    outbox.hurry(false);
  });
  addEventListener("online", check, { signal });
  take(first);
  return { element: el("div", {}, words, timer, spoken), take };
}
