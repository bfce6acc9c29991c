// Sends unconfirmed text until the server has it: soon after typing, again after a failure, and as the page closes.

import { call, Failure } from "./api.js";
import * as unsent from "./unsent.js";

/** @import {StoredDraft} from "./types.js" */
/** @import {Change} from "./unsent.js" */

/**
 * @typedef {object} Saved
 * @property {StoredDraft} draft
 * @property {string[]} clashes The fields that another device changed first.
 * @property {boolean} late It came after the deadline, so it is kept apart from the draft.
 * @property {boolean} finished The task takes no more answers.
 */
/** @typedef {(outcome: Saved | Failure, sent: Change[]) => void} Watcher */

const PAUSE_MS = 350; // in typing, after which it is sent
const STEADY_MS = 1200; // the longest that typing without a pause goes unsent
const RETRY_MS = 2500;
const TIMEOUT_MS = 9000;

/** @type {Map<number, {timer: number, since: number}>} */
const planned = new Map();
/** @type {Map<number, Watcher>} */
const watchers = new Map();
let hurrying = false;

/** @param {number} task @param {Watcher | null} watcher */
export function watch(task, watcher) {
  if (watcher) watchers.set(task, watcher);
  else watchers.delete(task);
}

/** Near a deadline, every keystroke is sent at once. @param {boolean} near */
export function hurry(near) {
  if (near && !hurrying) flush();
  hurrying = near;
}

/** @param {number} task @param {number} wait */
function plan(task, wait) {
  const since = planned.get(task)?.since ?? Date.now();
  unplan(task);
  const timer = window.setTimeout(() => send(task), Math.min(wait, since + Math.max(wait, STEADY_MS) - Date.now()));
  planned.set(task, { timer, since });
}

/** Call off the planned save, as when a submit carries the text itself. @param {number} task */
export function unplan(task) {
  clearTimeout(planned.get(task)?.timer);
  planned.delete(task);
}

/** @param {Change} change */
export function post(change) {
  unsent.put(change);
  plan(change.task, hurrying ? 0 : PAUSE_MS);
}

/** As the routes take them. @param {Change[]} changes */
export const onWire = (changes) => changes.map(({ field, text, stamp, over }) => ({ field, text, stamp, over }));

/** Act on the server's word about the changes that were `sent`. @param {Change[]} sent @param {Saved} saved */
function receive(sent, saved) {
  const { task } = sent[0];
  if (saved.late && !saved.finished) {
    plan(task, RETRY_MS); // more time may yet be given
  } else {
    for (const change of unsent.waiting(task).filter((each) => saved.clashes.includes(each.field))) {
      if (!sent.some((each) => each.field === change.field && each.over === change.over)) continue;
      unsent.drop(change);
      if (change.text.trim() && change.field !== "confidence") unsent.put({ ...change, displaced: true });
    }
    sent.forEach(unsent.drop);
  }
  watchers.get(task)?.(saved, sent);
}

/** Requests may overlap and overtake each other: the stamps put them in order. @param {number} task */
export async function send(task) {
  unplan(task);
  const sent = unsent.waiting(task);
  if (!sent.length) return;
  try {
    receive(sent, await call("save", { person: sent[0].person, task, changes: onWire(sent) }, TIMEOUT_MS));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.transient && !planned.has(task)) plan(task, RETRY_MS);
    watchers.get(task)?.(error, sent);
  }
}

/** Send everything now, and tell whether there was anything. What is not confirmed goes on waiting. */
export async function flush() {
  const tasks = [...new Set(unsent.waiting().map((change) => change.task))];
  await Promise.all(tasks.map(send));
  return tasks.length > 0;
}

/** Send what this person left in an earlier tab. @param {number} person */
export function resume(person) {
  unsent.recover(person);
  return flush();
}

addEventListener("online", flush);
addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
