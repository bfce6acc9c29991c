// One person's vote in a round: what they have entered, and what of it the server has.

import { call, Failure } from "../api.js";
import { coalesced, sleep } from "../jobs.js";

/** @import {Answers, Offer} from "../draft.js" */
/** @import {Reading} from "../types.js" */
/** @import {Own} from "./types.js" */

const READ_MS = 400; // between requests while someone types
const STORAGE_KEY = "quizkit-ballot";

/** @implements {Answers} */
export class Vote {
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {Offer[]} */
  offers = [];
  /** @type {Answers["status"]} */
  status = "";
  /** @type {{ballot: number, texts: string[]} | null} The latest vote that the server has confirmed. */
  cast = null;
  /** @type {Map<string, Reading>} By part and text. */
  #readings = new Map();
  #where;
  #whose;

  /** @param {string} code @param {number} round @param {number} person @param {number} parts @param {Own | null} own */
  constructor(code, round, person, parts, own) {
    this.source = { code };
    this.#where = { code, round };
    this.#whose = `${round}:${person}`;
    const stored = Array.from({ length: parts }, (_, at) => own?.draft.values[at] ?? "");
    if (own?.ballots.length) this.cast = { ballot: Math.max(...own.ballots), texts: stored };
    this.#learn(stored, own?.draft.readings ?? []);
    /** @type {string[]} */
    this.texts = this.#recalled() ?? [...stored];
    this.#read();
  }

  /** Text that was not sent outlives a refresh, where the browser allows that. */
  #recalled() {
    try {
      return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}")[this.#whose];
    } catch {}
  }

  #remember() {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ [this.#whose]: this.texts }));
    } catch {}
  }

  /** @param {string[]} texts @param {Reading[]} readings */
  #learn(texts, readings) {
    for (const [at, reading] of readings.entries()) this.#readings.set(`${at}:${texts[at]}`, reading);
  }

  #notify() {
    for (const listener of this.listeners) listener();
  }

  #read = coalesced(async () => {
    const texts = [...this.texts];
    if (texts.every((text, at) => !text.trim() || this.reading(at))) return;
    try {
      this.#learn(texts, (await call("round-read", { ...this.#where, texts })).readings);
      this.#notify();
    } catch (error) {
      if (!(error instanceof Failure)) throw error; // a vote can be sent without its reading
    }
    await sleep(READ_MS);
  });

  /** @param {string} field */
  value(field) {
    return this.texts[Number(field)];
  }

  /** @param {string} field @param {string} text */
  change(field, text) {
    this.texts[Number(field)] = text.toWellFormed();
    this.#remember();
    this.#notify();
    this.#read();
  }

  /** @param {number} at */
  reading(at, text = this.texts[at]) {
    return this.#readings.get(`${at}:${text}`) ?? null;
  }

  /** Whether what is entered is what was last sent. */
  get sent() {
    return Boolean(this.cast?.texts.every((text, at) => text === this.texts[at]));
  }

  /** What the latest vote drew on the figure. */
  get drawing() {
    return this.cast?.texts.map((text, at) => this.reading(at, text)?.drawing).find((each) => each?.length) ?? null;
  }

  /** Gives why it cannot be read, for each part, or nothing once it is stored. @param {number} ballot */
  async send(ballot) {
    const texts = [...this.texts];
    /** @type {string[]} */
    const problems = (await call("round-vote", { ...this.#where, ballot, texts })).problems;
    if (!problems.length) this.cast = { ballot, texts };
    this.#notify();
    return problems;
  }
}
