// What the server sends of a live round. quizkit/web/player/live.py builds these.

/** @import {Card, Drawing, Html, StoredDraft, Try} from "../types.js" */

/** @typedef {"queued" | "voting" | "closed" | "spread" | "revealed"} Phase */
/** @typedef {"open" | "close" | "reopen" | "spread" | "hide" | "again" | "reveal" | "end"} Move */

/**
 * @typedef {object} Screen What every phone shows.
 * @property {number} round
 * @property {number} step
 * @property {Phase} phase
 * @property {number} ballot
 * @property {boolean} counts
 * @property {Card} card
 * @property {object | null} scene The reveal's illustration.
 * @property {number} pause After the reveal, a phone waits from this many seconds to twice that, and asks for its verdict.
 */

/**
 * @typedef {object} Own One person's part in a round.
 * @property {number} round
 * @property {number} person
 * @property {boolean} member
 * @property {number[]} ballots Those that they voted in.
 * @property {StoredDraft} draft Their latest vote.
 * @property {Try[]} tries After the reveal.
 * @property {Drawing | null} drawing
 * @property {string[]} gaps
 */

/**
 * @typedef {object} Board What the projector shows.
 * @property {number} round
 * @property {number} step
 * @property {Phase} phase
 * @property {number} ballot
 * @property {string | null} code
 * @property {number[]} turnout Of each ballot.
 * @property {number[]} queue
 * @property {Move[]} moves
 * @property {Card} card
 * @property {string | null} qr
 */

/** @typedef {{label: Html, votes: number[], right: boolean | null}} Bar */
/** @typedef {{label: string, values: (number | null)[][], key: number | null}} Strip Null stands for infinity. */
/** @typedef {{form: "bars" | "orders" | "dots" | "drawings", bars: Bar[], strips: Strip[], drawings: Drawing[][]}} PartSpread */
/** @typedef {{turnout: number[], right: number[] | null, parts: PartSpread[]}} Spread */

export {};
