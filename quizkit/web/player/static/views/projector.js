// The hall's screen. It shows what the server says of the round, so a refresh or a second window shows the same.

import { address, link, numberParam, param, setAddress } from "../address.js";
import { call, Failure } from "../api.js";
import { el, failed, fill, fillKeyed, row, stack } from "../dom.js";
import { sleep, whileBusy } from "../jobs.js";
import { fitted } from "../live/fit.js";
import { FULL_SCREEN, movesOf, Remote } from "../live/remote.js";
import { slidesOf } from "../live/slides.js";

/** @import {Command} from "../live/remote.js" */
/** @import {Slide} from "../live/slides.js" */
/** @import {Board, Move} from "../live/types.js" */
/** @import {View} from "../types.js" */

const POLL_MS = 500;
const PHASES = {
  queued: "Not open yet",
  voting: "Vote now",
  closed: "Vote closed",
  spread: "How you voted",
  revealed: "The answer",
};

/** @param {string} code */
const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {number} count */
const votes = (count) => (count === 1 ? "vote" : "votes");

/** The slides are made again when this changes. Closing a vote leaves them as they are. @param {Board} board */
const slidesKey = ({ round, ballot, phase, card }) =>
  String([round, ballot, phase === "closed" ? "voting" : phase, Boolean(card.solution)]);

/** @param {Board} board */
function invitation({ code, qr }) {
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return stack(
    el("img", { src: qr ?? "", alt: "A QR code for joining this round" }),
    el("p", { class: "qk-address" }, location.host, el("wbr"), "/join"),
    el("p", { class: "qk-code" }, spaced(code ?? "")),
    local &&
      el("p", { class: "qk-local" }, "Phones cannot reach this address. Open this page by the server's own name."),
  );
}

/** @type {View} */
export function projectorView({ root, wanted, signal }) {
  let round = numberParam("round") ?? 0;
  const [phase, heading, corner] = [el("span", { class: "qk-phase", role: "status" }), el("h1"), el("span")];
  const [content, join, count, problem] = [el("div"), el("div"), el("p", { class: "qk-count" }), stack()];
  const room = el("div", { class: "qk-slide", tabindex: -1 }, content);
  const aside = el("aside", { "aria-label": "Joining" }, join, count);
  const remote = new Remote(signal);
  const exit = row(link("Lectures", address("/lectures", { class: param("class") })));
  const stage = el(
    "div",
    { class: "qk-projector" },
    el("header", {}, phase, heading, corner),
    el("div", { class: "qk-middle" }, room, aside),
    el("footer", {}, exit, problem, remote.element),
  );
  const fit = fitted(stage, room, content, signal);
  /** @type {Board | null} */
  let board = null;
  /** @type {Slide[]} */
  let slides = [];
  let slide = 0;
  let tallied = ""; // the turnout whose votes are on the slide
  let failing = false;
  let looking = Promise.resolve();

  /** @param {Move} move @param {number} which @param {number | null} step */
  async function make(move, which, step) {
    try {
      await call("round-move", { round: which, move, step });
      if (which !== round) setAddress({ round: which, class: param("class") }, false);
      round = which;
      fill(problem);
      await refresh();
    } catch (error) {
      fill(problem, failed("That was not done.", error));
    }
  }

  /** @param {Board} now */
  function offer(now) {
    /** @type {Command[]} */
    const commands = [FULL_SCREEN, ...movesOf(now, (move) => make(move, now.round, now.step))];
    if (slide > 0) commands.push({ role: "back", label: slides[slide - 1].name, act: () => turn(now, slide - 1) });
    if (slides[slide + 1])
      commands.push({ role: "next", label: slides[slide + 1].name, act: () => turn(now, slide + 1) });
    else if (now.phase === "revealed" && now.code && now.queue.length)
      commands.push({ role: "next", label: "Next round", act: () => make("open", now.queue[0], null) });
    remote.offer(commands);
  }

  /** @param {Board} now @param {number} to */
  function turn(now, to) {
    slide = to;
    fill(content, slides[slide].element);
    offer(now);
    fit();
  }

  /** @param {Board} now @param {Board | null} before */
  function show(now, before) {
    const inviting = Boolean(now.code) && ["voting", "closed"].includes(now.phase);
    const voted = now.turnout.at(-1) ?? 0;
    stage.dataset.phase = now.phase;
    aside.hidden = !inviting;
    const phaseName = now.phase === "voting" && now.ballot > 1 ? "Vote again" : PHASES[now.phase];
    fillKeyed(phase, [[phaseName, () => el("span", {}, phaseName)]]);
    fill(heading, now.card.title);
    fill(
      count,
      el("b", {}, String(voted)),
      ` ${votes(voted)}`,
      now.ballot > 1 && el("small", {}, `${now.turnout[0]} the first time`),
    );
    const facts = [
      wanted.simulated && "Simulated data",
      !inviting && now.phase !== "queued" && now.turnout.map((each) => `${each} ${votes(each)}`).join(", then "),
      !inviting && now.code && `Code ${spaced(now.code)}`,
    ];
    fill(corner, facts.filter(Boolean).join(" · "));
    fillKeyed(join, [inviting && [now.code, () => invitation(now)]]);
    if (!before || slidesKey(now) !== slidesKey(before)) {
      [slides, tallied] = [slidesOf(now), ""];
      turn(now, 0);
    } else if (now.step !== before.step || String(now.queue) !== String(before.queue)) offer(now);
  }

  async function look() {
    const before = board;
    const seen = before?.round === round ? before.step : null;
    /** @type {Board} */
    const now = { ...before, ...(await call("round-board", { round, seen, origin: location.origin })) };
    if (signal.aborted) return;
    board = now;
    show(now, before);
    if (!["spread", "revealed"].includes(now.phase) || tallied === String(now.turnout)) return;
    await whileBusy(async () => slides[0].show?.(await call("round-spread", { round: now.round })));
    tallied = String(now.turnout);
  }

  /** One look at a time, so that an older reply never replaces a newer one. */
  function refresh() {
    looking = looking.then(look, look);
    return looking;
  }

  async function follow() {
    while (!signal.aborted) {
      await sleep(POLL_MS);
      try {
        await refresh();
        if (failing) fill(problem);
        failing = false;
      } catch (error) {
        if (!failing)
          fill(
            problem,
            failed("", error, error instanceof Failure && error.transient ? "This page keeps trying." : ""),
          );
        failing = true;
      }
    }
  }

  return async () => {
    fill(root, stage);
    await refresh();
    follow();
  };
}
