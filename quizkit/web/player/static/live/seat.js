// One round on a phone: its inputs while the vote is open, the vote once it is closed, and then the reveal.

import { call, Failure } from "../api.js";
import { CardView } from "../card.js";
import { alarm, button, el, failed, fill, fillKeyed, note, partName, row, small, stack } from "../dom.js";
import { delivered } from "../illustration.js";
import { kindOf } from "../inputs/index.js";
import { sleep } from "../jobs.js";

/** @import {Card} from "../types.js" */
/** @import {Ballot} from "./vote.js" */
/** @import {Own, Screen} from "./types.js" */

const RETRY_MS = 2000;

/** @param {Screen} screen @param {Ballot} ballot */
export function voting({ card, ballot: number }, ballot) {
  const [view, trouble, status] = [
    new CardView(card, { source: ballot.source }),
    stack(),
    el("div", { role: "status" }),
  ];
  const send = button(
    "Send my vote",
    async () => {
      try {
        const problems = (await ballot.send(number)).map(
          (why, at) => why && `${partName(card.parts, at)} ${why}`.trim(),
        );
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
    const voted = ballot.cast?.ballot === number;
    send.textContent = voted ? "Change my vote" : "Send my vote";
    fillKeyed(status, [
      voted &&
        ballot.sent && ["in", () => note("info", "Your vote is in.", "You can change it until the vote closes.")],
      voted &&
        !ballot.sent && ["changed", () => note("warning", "This change is not sent yet.", "Your earlier vote stands.")],
    ]);
  }
  ballot.listeners.clear();
  ballot.listeners.add(show);
  view.ask(ballot, () => send.click());
  show();
  const again = number > 1 && note("info", "Second vote.", "Keep your answer or change it, and send it again.");
  return stack(again, view.element, trouble, row(send), status);
}

/** @param {Card} card @param {string[]} texts */
function quoted(card, texts) {
  return card.parts.map((part, at) => {
    const given = kindOf(part).given?.(part, texts[at], null) ?? el("code", {}, texts[at]);
    return el("div", { class: "qk-text" }, `${partName(card.parts, at)} Your vote: `.trimStart(), given);
  });
}

/** @param {Screen} screen @param {Ballot} ballot */
export function closed({ card, ballot: number }, ballot) {
  const [view, vote] = [new CardView(card, { source: ballot.source }), stack()];
  // A vote that was on its way at the close may still be confirmed.
  function show() {
    view.show({ ...card, drawing: ballot.drawing });
    const { cast } = ballot;
    const missed =
      cast?.ballot !== number && (cast ? "You sent no second vote, so your first stands." : "You sent no vote.");
    const unsent = !missed && !ballot.sent && "Your last change was not sent in time.";
    fill(
      vote,
      note("info", "The vote is closed.", missed || unsent, "Watch the screen."),
      ...(cast ? quoted(card, cast.texts) : []),
    );
  }
  ballot.listeners.clear();
  ballot.listeners.add(show);
  show();
  return stack(vote, view.element);
}

/** The reveal plays at once, and this person's verdicts follow. @param {Screen} screen @param {Ballot} ballot */
export function revealed({ card, round, scene, pause }, ballot) {
  if (scene) delivered.set(ballot.source, scene);
  const drawn = { ...card, drawing: ballot.drawing };
  const [view, words] = [new CardView(drawn, { source: ballot.source }).show(drawn), stack()];
  ballot.listeners.clear();
  async function mark() {
    try {
      /** @type {Own} */
      const own = await call("round-own", ballot.source);
      if (own.round !== round) return;
      const gapped = own.tries.at(-1)?.grades[card.parts.findIndex((part) => "axis" in part.input)];
      if (gapped && own.gaps.length) gapped.message = own.gaps.join(" ");
      view.show({ ...card, drawing: own.drawing, tries: own.tries });
      const count = ["You sent no vote.", "", "Your first vote is marked first, and then your second."][
        own.tries.length
      ];
      fill(words, count && small(count));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.transient) setTimeout(() => words.isConnected && mark(), RETRY_MS);
    }
  }
  requestAnimationFrame(() => view.element.isConnected && view.focusOutcome());
  const turn = sleep(1000 * pause * (1 + Math.random()));
  return { element: stack(words, view.element), marked: turn.then(mark) };
}
