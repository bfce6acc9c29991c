// One round on a phone: its inputs while the vote is open, the vote once it is closed, and then the reveal.

import { call, Failure } from "../api.js";
import { CardView } from "../card.js";
import { alarm, button, el, failed, fill, fillKeyed, note, partName, row, small, stack } from "../dom.js";
import { drawnPart } from "../drawing/pad.js";
import { delivered } from "../illustration.js";
import { kindOf } from "../inputs/index.js";
import { sleep } from "../jobs.js";

/** @import {Card} from "../types.js" */
/** @import {Vote} from "./vote.js" */
/** @import {Own, Screen} from "./types.js" */

const RETRY_MS = 2000;
const REMARK_BY_VOTES = ["You sent no vote.", "", "Your first vote is marked first, and then your second."];

/** @param {boolean} sent */
const sentNote = (sent) =>
  sent
    ? note("info", "Your vote is in.", "You can change it until the vote closes.")
    : note("warning", "This change is not sent yet.", "Your earlier vote stands.");

/** @param {Screen} screen @param {Vote} vote */
export function voting({ card, ballot }, vote) {
  const view = new CardView(card, { source: vote.source });
  const [trouble, status] = [stack(), el("div", { role: "status" })];
  const send = button(
    "Send my vote",
    async () => {
      try {
        const problems = (await vote.send(ballot)).map((why, at) => why && `${partName(card.parts, at)} ${why}`.trim());
        fill(trouble, problems.length > 0 && alarm("warning", "Not sent.", ...problems));
      } catch (error) {
        const transient = error instanceof Failure && error.transient;
        fill(trouble, failed("Not sent.", error, transient ? "This page keeps trying." : ""));
        if (transient) setTimeout(() => send.isConnected && send.click(), RETRY_MS);
      }
    },
    "primary",
  );
  function show() {
    const voted = vote.cast?.ballot === ballot;
    send.textContent = voted ? "Change my vote" : "Send my vote";
    fillKeyed(status, [voted && [vote.sent, () => sentNote(vote.sent)]]);
  }
  vote.listeners.clear();
  vote.listeners.add(show);
  view.ask(vote, () => send.click());
  show();
  const again = ballot > 1 && note("info", "Second vote.", "Keep your answer or change it, and send it again.");
  return stack(again, view.element, trouble, row(send), status);
}

/** @param {Card} card @param {string[]} texts */
function quoted(card, texts) {
  return card.parts.map((part, at) => {
    const given = kindOf(part).given?.(part, texts[at]) ?? el("code", {}, texts[at]);
    return el("div", { class: "qk-text" }, `${partName(card.parts, at)} Your vote: `.trimStart(), given);
  });
}

/** @param {Screen} screen @param {Vote} vote */
export function closed({ card, ballot }, vote) {
  const [view, words] = [new CardView(card, { source: vote.source }), stack()];
  // A vote that was on its way at the close may still be confirmed.
  function show() {
    view.show({ ...card, drawing: vote.drawing });
    const { cast } = vote;
    const missed =
      cast?.ballot !== ballot && (cast ? "You sent no second vote, so your first stands." : "You sent no vote.");
    const unsent = !missed && !vote.sent && "Your last change was not sent in time.";
    fill(
      words,
      note("info", "The vote is closed.", missed || unsent, "Watch the screen."),
      ...(cast ? quoted(card, cast.texts) : []),
    );
  }
  vote.listeners.clear();
  vote.listeners.add(show);
  show();
  return stack(words, view.element);
}

/** The reveal plays at once, and this person's verdicts follow. @param {Screen} screen @param {Vote} vote */
export function revealed({ card, round, scene, pause }, vote) {
  if (scene) delivered.set(vote.source, scene);
  const drawn = { ...card, drawing: vote.drawing };
  const [view, words] = [new CardView(drawn, { source: vote.source }).show(drawn), stack()];
  vote.listeners.clear();
  async function showVerdicts() {
    try {
      /** @type {Own} */
      const own = await call("round-own", vote.source);
      if (own.round !== round) return;
      const drawingGrade = own.tries.at(-1)?.grades[drawnPart(card)];
      if (drawingGrade && own.gaps.length) drawingGrade.message = own.gaps.join(" ");
      view.show({ ...card, drawing: own.drawing, tries: own.tries });
      const remark = REMARK_BY_VOTES[own.tries.length];
      fill(words, remark && small(remark));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.transient) setTimeout(() => words.isConnected && showVerdicts(), RETRY_MS);
    }
  }
  requestAnimationFrame(() => view.element.isConnected && view.focusOutcome());
  const turn = sleep(1000 * pause * (1 + Math.random()));
  return { element: stack(words, view.element), marked: turn.then(showVerdicts) };
}
