// A phone in the hall. It follows whichever round is up under its code.

import { address, param } from "../address.js";
import { call, Failure } from "../api.js";
import { alarm, el, failed, fill, newId, newScreen, note, row, small, stack, title } from "../dom.js";
import { sleep, whileBusy } from "../jobs.js";
import { closed, revealed, voting } from "../live/seat.js";
import { Vote } from "../live/vote.js";

/** @import {Own, Screen} from "../live/types.js" */
/** @import {View} from "../types.js" */

const TIMEOUT_MS = 15_000; // the server holds a request for ten seconds
const RETRY_MS = 1000;

/** @param {string} code @param {string} problem */
function codeForm(code, problem) {
  const id = newId();
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false", maxlength: 20 };
  const box = el("input", { id, type: "text", class: "qk-code", value: code, required: true, ...typing });
  const form = el(
    "form",
    { class: "qk-stack" },
    el("div", { class: "qk-field" }, el("label", { for: id }, "The code on the screen"), box),
    problem && alarm("warning", "", problem),
    row(el("button", { class: "primary" }, "Join")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.assign(`/join/${box.value.replace(/[^a-z0-9]/gi, "")}`);
  });
  return [title("Join a live round"), form];
}

/** The votes are shown on the projector alone, so that changes nothing here. @param {Screen["phase"]} phase */
const onPhone = (phase) => (phase === "spread" ? "closed" : phase);

/** @param {string} words */
const signIn = (words) =>
  el("a", { href: address("/account/sign-in", { next: location.pathname + location.search }) }, words);

/** @type {View} */
export function hallView({ root, signal }) {
  const code = param("code")?.slice(0, 20);
  const [connection, body] = [stack(), stack()];
  /** @type {Screen | null} */
  let screen = null;
  /** @type {Own} */
  let own;
  /** @type {Vote} */
  let vote;
  let seen = 0;

  /** @param {string} code @param {Screen} next */
  async function show(code, next) {
    const { card, phase } = next;
    if (next.round !== screen?.round) {
      own = await call("round-own", { code });
      vote = new Vote(code, next.round, own.person, card.parts.length, own.round === next.round ? own : null);
    } else if (next.ballot === screen.ballot && onPhone(phase) === onPhone(screen.phase)) {
      return;
    }
    screen = next;
    const reveal = phase === "revealed" && revealed(next, vote);
    fill(body, reveal ? reveal.element : (phase === "voting" ? voting : closed)(next, vote));
    const guest = next.counts && !own.member && phase === "voting";
    const uncounted =
      guest && small("You are a guest here. ", signIn("Sign in"), " first if your vote should count as participation.");
    newScreen(root, title(card.title), connection, uncounted, body);
    if (reveal) await reveal.marked;
  }

  /** Gives whether there is more to wait for. @param {string} code @param {any} reply */
  async function take(code, reply) {
    fill(connection);
    if (reply.over && !seen) newScreen(root, ...codeForm(code, reply.over));
    else if (reply.over) {
      if (screen?.phase === "voting") fill(body, closed(screen, vote));
      fill(connection, note("info", "The lecture's rounds are over.", el("a", { href: "/live" }, "Join another.")));
    } else if (reply.barred) {
      [screen, seen] = [null, reply.step];
      const ways = [
        "Join the class with its own code on the Quizzes page, or",
        signIn("sign in to the account that is in it."),
      ];
      newScreen(root, title("Live round"), connection, note("warning", reply.barred, ...ways));
    } else if (reply.screen) {
      await show(code, reply.screen);
      seen = reply.screen.step;
    }
    return !reply.over;
  }

  /** A phone that slept, or changed network, may be waiting on a dead connection. It then asks again at once. @param {string} code */
  async function follow(code) {
    let waiting = new AbortController();
    const wake = () => document.hidden || waiting.abort();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    signal.addEventListener("abort", () => waiting.abort());
    for (let more = true; more && !signal.aborted; ) {
      waiting = new AbortController();
      try {
        // After a failure, asking from step 0 gets a reply at once, which takes the warning away.
        const request = { code, seen: connection.children.length ? 0 : seen };
        const reply = await call("round-watch", request, TIMEOUT_MS, waiting.signal);
        more = await whileBusy(() => take(code, reply));
      } catch (error) {
        if (waiting.signal.aborted) continue;
        if (!connection.children.length) fill(connection, failed("", error, "This page keeps trying."));
        await sleep(RETRY_MS * (0.5 + Math.random()));
      }
    }
  }

  return async () => {
    if (!code) return newScreen(root, ...codeForm("", ""));
    try {
      if (await take(code, await call("round-watch", { code, seen }))) follow(code);
    } catch (error) {
      if (!(error instanceof Failure && error.status === 401)) throw error;
      const problem = param("wrong") ? "No round has that code just now. Check it against the screen." : "";
      newScreen(root, ...codeForm(code, problem));
    }
  };
}
