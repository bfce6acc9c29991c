// One open task's answers: what the server has, with whatever has been typed here since laid over it.

import { Failure } from "./api.js";
import * as outbox from "./outbox.js";
import * as unsent from "./unsent.js";

/** @import {Card, Reading, StoredDraft} from "./types.js" */
/** @typedef {{field: string, text: string, why: string, forget: () => void}} Offer Text that was typed and does not count. */

/**
 * @typedef {object} Answers What a form needs of whatever holds its text.
 * @property {(field: string) => string} value
 * @property {(field: string, text: string) => void} change
 * @property {(at: number) => Reading | null} reading Null until the present text has been read.
 * @property {Offer[]} offers
 * @property {"" | "saving" | "saved" | "late" | Failure} status
 * @property {Set<() => void>} listeners
 */

const WRITER = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const CLASHED = "This was changed in another tab or on another device. Here you had typed:";
const LATE = "This arrived after the deadline, before you were given more time:";

/** @implements {Answers} */
export class Draft {
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** Whether the server has said that the task is over, though this page still shows it open. */
  finished = false;
  /** @type {Failure | "late" | null} */
  #trouble = null;
  /** @type {Map<string, string>} By field, text that came after the task ended. It stays in view, and is not sent again. */
  #tooLate = new Map();
  #card;
  #stored;
  #late;

  /** @param {Card} card */
  constructor(card) {
    this.#card = card;
    this.#stored = card.draft;
    this.#late = card.late;
    unsent.recover(card.owner);
    outbox.watch(card.id, (outcome, sent) => {
      this.#trouble = outcome instanceof Failure ? outcome : outcome.late ? "late" : null;
      if (outcome instanceof Failure) return this.#notify();
      this.finished = outcome.finished;
      if (outcome.finished && outcome.late) for (const { field, text } of sent) this.#tooLate.set(field, text);
      this.take(outcome.draft);
    });
    outbox.send(card.id);
  }

  /** @param {string} field */
  #waiting(field) {
    return unsent.waiting(this.#card.id).find((change) => change.field === field);
  }

  #notify() {
    for (const listener of this.listeners) listener();
  }

  /** Bring in the draft as the server has it, unless a newer one is known. @param {StoredDraft} stored */
  take(stored) {
    if (stored.revision >= this.#stored.revision) this.#stored = stored;
    this.#notify();
  }

  /** @param {string} field */
  value(field) {
    return this.#waiting(field)?.text ?? this.#tooLate.get(field) ?? this.#stored.values[field];
  }

  get texts() {
    return this.#card.parts.map((_, at) => this.value(String(at)));
  }

  /** @param {string} field @param {string} text */
  change(field, text) {
    const earlier = this.#waiting(field);
    const over = earlier?.over ?? this.#stored.stamps[field] ?? "";
    // Unconfirmed text may be from an earlier tab. With the same writer, this replaces it and cannot clash with it.
    const [writer, last] = earlier ? earlier.stamp.split(":") : [WRITER, over.split(":")[1]];
    const stamp = `${writer}:${Math.max(Date.now(), Number(last ?? 0) + 1)}`;
    outbox.post({ person: this.#card.owner, task: this.#card.id, field, text: text.toWellFormed(), stamp, over });
    this.#late = this.#late.filter((each) => String(each.part) !== field);
    this.#notify();
  }

  /** @param {number} at */
  reading(at) {
    return this.value(String(at)) === this.#stored.values[at] ? this.#stored.readings[at] : null;
  }

  get offers() {
    const clashed = unsent.displaced(this.#card.id).map((change) => {
      return { field: change.field, text: change.text, why: CLASHED, forget: () => unsent.drop(change) };
    });
    const late = this.#late.map((kept) => {
      const forget = () => (this.#late = this.#late.filter((each) => each !== kept));
      return { field: String(kept.part), text: kept.text, why: LATE, forget };
    });
    return [...clashed, ...late].filter((offer) => offer.text !== this.value(offer.field));
  }

  get status() {
    if (unsent.waiting(this.#card.id).length) return this.#trouble ?? "saving";
    return this.#stored.revision && !this.#tooLate.size ? "saved" : "";
  }

  /** The task is over, and what was typed has been submitted or given up. */
  end() {
    outbox.unplan(this.#card.id);
    outbox.watch(this.#card.id, null);
    [...unsent.waiting(this.#card.id), ...unsent.displaced(this.#card.id)].forEach(unsent.drop);
  }
}
