// Text that the server has not confirmed, kept in the browser's storage so that it outlasts a closed tab.

/**
 * @typedef {object} Change One field of one task, as it was last typed.
 * @property {number} person
 * @property {number} task
 * @property {string} field
 * @property {string} text
 * @property {string} stamp "writer:time". The server keeps a writer's latest change, whatever order they arrive in.
 * @property {string} over The stamp of the stored text that this was typed over.
 * @property {boolean} [displaced] Another device changed the field first. This is kept to be offered, and not sent.
 */

const PREFIX = "quizkit:";
const KEPT_MS = 30 * 24 * 3600 * 1000;

/** @type {Map<string, Change>} */
const changes = new Map();

/** @param {Change} change */
const keyOf = ({ person, task, field, displaced }) => `${PREFIX}${person}:${task}:${field}${displaced ? ":old" : ""}`;

/** @param {Change} change */
const timeOf = (change) => Number(change.stamp.split(":")[1]);

/**
 * Storage can be full or forbidden. The changes are then held only while this page is open.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
const storedKeys = (prefix) => inStorage(Object.keys)?.filter((key) => key.startsWith(prefix)) ?? [];

/** @param {string} key @returns {Change | undefined} */
const stored = (key) => inStorage((storage) => JSON.parse(storage[key]));

/** @param {Change} change */
export function put(change) {
  changes.set(keyOf(change), change);
  inStorage((storage) => storage.setItem(keyOf(change), JSON.stringify(change)));
}

/** Forget this change, unless a later one has replaced it. @param {Change} change */
export function drop(change) {
  const key = keyOf(change);
  if (changes.get(key)?.stamp === change.stamp) changes.delete(key);
  if (stored(key)?.stamp === change.stamp) inStorage((storage) => storage.removeItem(key));
}

/** The changes still to be sent, of one task or of all. @param {number} [task] */
export function waiting(task) {
  return [...changes.values()].filter((each) => !each.displaced && (task === undefined || each.task === task));
}

/** @param {number} task */
export const displaced = (task) => [...changes.values()].filter((each) => each.displaced && each.task === task);

/** Take up what this person left in an earlier tab. @param {number} person */
export function recover(person) {
  for (const key of storedKeys(`${PREFIX}${person}:`)) {
    const change = stored(key);
    if (change && Date.now() - timeOf(change) > KEPT_MS) drop(change);
    else if (change && !changes.has(key)) changes.set(key, change);
  }
}

/** For signing out: whoever uses this browser next must find nothing. */
export function clear() {
  changes.clear();
  for (const key of storedKeys(PREFIX)) inStorage((storage) => storage.removeItem(key));
}
