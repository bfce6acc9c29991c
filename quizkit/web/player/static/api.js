// Requests to the player's routes.

import { sleep } from "./jobs.js";

const TIMEOUT_MS = 30_000;
const ASK_AGAIN_MS = 2000;
const KEEPALIVE_LENGTH = 8_000; // a browser lets 64 kB of requests in all outlive their page

/** A request that was not carried out, or not known to be. The message is a sentence for the student. */
export class Failure extends Error {
  /** @param {string} message @param {number} status 0 if there was no reply. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether no reply came, so that the server may have carried it out all the same. */
  get unanswered() {
    return this.status === 0;
  }

  /** Whether the same request may succeed later. */
  get transient() {
    return [0, 401, 429].includes(this.status) || this.status >= 500;
  }
}

/** Older phones lack AbortSignal.any. @param {...AbortSignal} signals */
function either(...signals) {
  const both = new AbortController();
  for (const signal of signals) signal.addEventListener("abort", () => both.abort());
  return both.signal;
}

/**
 * @param {string} action
 * @param {object} request
 * @param {number} timeout In milliseconds.
 * @param {AbortSignal} [cancel]
 * @returns {Promise<any>}
 */
export async function call(action, request, timeout = TIMEOUT_MS, cancel = undefined) {
  const body = JSON.stringify(request);
  let response, reply;
  try {
    response = await fetch(`/_player/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      keepalive: body.length < KEEPALIVE_LENGTH,
      signal: cancel ? either(cancel, AbortSignal.timeout(timeout)) : AbortSignal.timeout(timeout),
    });
    reply = await response.json();
  } catch {
    throw new Failure("The server cannot be reached.", 0);
  }
  if (!response.ok) throw new Failure(reply.error, response.status);
  return reply;
}

/**
 * Ask again and again until the server replies, for as long as `waiting` is on the page.
 * @param {Element} waiting
 * @param {string} action
 * @param {object} request
 * @returns {Promise<any>} Null if the reply is no longer wanted, or is refused for good.
 */
export async function whenReachable(waiting, action, request) {
  while (true) {
    await sleep(ASK_AGAIN_MS);
    if (!waiting.isConnected) return null;
    try {
      const reply = await call(action, request);
      return waiting.isConnected ? reply : null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!error.transient) return null;
    }
  }
}
