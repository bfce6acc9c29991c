// Handing in takes two presses. Between them is a list of whatever would earn nothing.

import { call, Failure, whenReachable } from "./api.js";
import { alarm, button, el, failed, fill, fillKeyed, note, partName, row, stack } from "./dom.js";
import * as outbox from "./outbox.js";
import * as unsent from "./unsent.js";

/** @import {Draft} from "./draft.js" */
/** @import {Card} from "./types.js" */
/** @typedef {{card: Card, draft: Draft}} Question */

const NOT_IN = "That was not handed in.";
const UNSURE = "It may not be handed in. Your answers are still here, and this page will find out as soon as it can.";
const CLASHED = "An answer was changed in another tab or on another device. Look it over, and hand in again.";

/** @param {Question} question @param {number} index */
function warnings({ card, draft }, index) {
  const name = `Question ${index + 1}`;
  const found = draft.texts.flatMap((text, at) => {
    const [part, problem] = [`${name} ${partName(card.parts, at)}`.trim(), draft.reading(at)?.problem];
    if (!text.trim()) return `${part} is blank.`;
    return problem ? `${part} cannot be read. ${problem}` : [];
  });
  if (draft.offers.length) found.push(`${name} has another answer of yours beside it, which will not count.`);
  if (typeof draft.status !== "string") found.push(`${name} is not saved yet. It is sent when you hand in.`);
  return found;
}

/** @param {string[]} found */
function summary(found) {
  if (!found.length) return note("good", "", "Every question has an answer that can be read.");
  return note("warning", "Before you hand in:", el("ul", {}, ...found.map((each) => el("li", {}, each))));
}

/**
 * @param {number} attempt
 * @param {Question[]} questions
 * @param {() => Promise<void>} sync Brings in what other devices have saved.
 * @param {() => Promise<void>} onHandedIn
 */
export function handIn(attempt, questions, sync, onHandedIn) {
  const list = el("div", { role: "status", tabindex: -1 });
  const [problem, actions] = [stack(), row()];
  let asked = false;

  function show() {
    const found = questions.flatMap(warnings);
    fillKeyed(list, [asked && [found, () => summary(found)]]);
    fillKeyed(
      actions,
      asked
        ? [
            ["yes", () => confirm],
            ["no", () => button("Not yet", () => ask(false))],
          ]
        : [["ask", () => begin]],
    );
  }

  /** @param {boolean} wanted */
  function ask(wanted) {
    asked = wanted;
    fill(problem);
    show();
    (asked ? list : begin).focus({ preventScroll: true });
    actions.scrollIntoView({ block: "nearest" });
  }

  /** Say whether a hand-in that got no reply was stored. @param {Failure} failure */
  async function findOut(failure) {
    const unsure = failed("No reply came.", failure, UNSURE);
    fill(problem, unsure);
    const clock = await whenReachable(unsure, "clock", { attempt });
    if (clock?.over) await sync();
    else if (clock) fill(problem, alarm("warning", NOT_IN, "The connection is back: please hand in again."));
  }

  const begin = button(
    "Hand in",
    async () => {
      await outbox.flush();
      await sync();
      ask(true);
    },
    "primary",
  );

  const confirm = button(
    "Yes, hand it in now",
    async () => {
      const sent = questions.map(({ card }) => unsent.waiting(card.id)).filter((changes) => changes.length);
      const edits = sent.map((changes) => ({ task: changes[0].task, changes: outbox.onWire(changes) }));
      fill(problem);
      try {
        if ((await call("hand-in", { attempt, edits })).handed_in) {
          sent.flat().forEach(unsent.drop);
          return await onHandedIn();
        }
        await outbox.flush();
        fill(problem, alarm("warning", NOT_IN, CLASHED));
      } catch (error) {
        if (error instanceof Failure && error.unanswered) findOut(error);
        else fill(problem, failed(NOT_IN, error, "Your answers are still here: please try again."));
      }
      actions.scrollIntoView({ block: "nearest" });
    },
    "primary",
  );

  for (const { draft } of questions) draft.listeners.add(show);
  show();
  return stack(list, problem, actions);
}
