// One attempt at an assigned quiz: its questions while it is open, and its review afterwards.

import { backToQuizzes, numberParam } from "../address.js";
import { call, Failure } from "../api.js";
import { CardView } from "../card.js";
import { clockOf } from "../clock.js";
import { button, el, failed, heading, newScreen, note, numbers, row, small, stack, title } from "../dom.js";
import { Draft } from "../draft.js";
import { flagForm } from "../flag.js";
import { handIn } from "../hand-in.js";
import { coalesced } from "../jobs.js";
import * as outbox from "../outbox.js";
import { homeworkView } from "./homework.js";

/** @import {Attempt, View} from "../types.js" */

/** @param {Attempt} attempt */
function top(attempt) {
  const preview = "It counts for nothing, and shows its solutions as soon as it is handed in.";
  const free = `Part of this quiz could not be set. That is our fault, so you get its ${attempt.free_points}.`;
  return [
    title(attempt.title),
    attempt.preview && note("info", "This is a preview.", preview),
    attempt.free_points && note("info", "", free),
    attempt.late_percent !== null &&
      note("warning", "Late.", `This attempt earns ${attempt.late_percent}% of its points.`),
  ];
}

/** @param {CardView} view @param {number} index */
function question({ card, element }, index) {
  const name = el("div", {}, heading(`Question ${index + 1}`), small(card.worth));
  return el("section", { class: "qk-box qk-stack" }, name, element, flagForm(card));
}

/** @param {Attempt} attempt */
function review(attempt) {
  const withheld = attempt.score ? "Solutions" : "Your score and feedback";
  const late = attempt.cards.some((card) => card.late.length);
  return [
    ...top(attempt),
    note("good", "Handed in", `${attempt.handed_in}.`),
    late && note("warning", "Some of your text arrived too late to count.", "It is shown under its question."),
    attempt.score && numbers([["Your score", attempt.score]]),
    !attempt.solutions &&
      el("p", { class: "qk-text" }, `${withheld} will appear here when your instructor releases them.`),
    ...attempt.cards.map((card, at) => question(new CardView(card, { inList: true }).show(card), at)),
    row(backToQuizzes(attempt.preview)),
  ];
}

/** @type {View} */
export function attemptView(context) {
  const { root, signal } = context;
  const id = numberParam("id") ?? 0;
  /** @type {{take: (attempt: Attempt) => void, leave: () => void} | null} While the questions can be answered. */
  let answering = null;
  let route = "attempt";

  /** @param {Attempt} attempt */
  function answer(attempt) {
    const leaving = new AbortController();
    signal.addEventListener("abort", () => leaving.abort());
    const questions = attempt.cards.map((card) => ({ card, draft: new Draft(card) }));
    const clock = clockOf(id, attempt.clock, sync, leaving.signal);
    for (const { draft } of questions) draft.listeners.add(() => draft.finished && answering && sync());
    const boxes = questions.map(({ card, draft }, at) => question(new CardView(card).ask(draft, null), at));
    newScreen(
      root,
      ...top(attempt),
      attempt.instructions && note("info", "", attempt.instructions),
      clock.element,
      ...boxes,
      handIn(id, questions, sync, () => handedIn(attempt)),
    );
    return {
      take(/** @type {Attempt} */ newer) {
        clock.take(newer.clock);
        for (const [at, card] of newer.cards.entries()) questions[at].draft.take(card.draft);
      },
      leave() {
        answering = null;
        leaving.abort();
        for (const { card } of questions) outbox.watch(card.id, null);
      },
    };
  }

  /** The student is told at once, since the review can take longer when a whole hall hands in. @param {Attempt} attempt */
  async function handedIn(attempt) {
    answering?.leave();
    route = "review";
    const more = stack(small("Your review is on its way…"));
    newScreen(root, title(attempt.title), note("good", "Handed in.", "Your answers are stored."), more);
    const retry = () =>
      load().catch((error) => more.replaceChildren(failed("", error), row(button("Show the review", retry))));
    await retry();
  }

  const load = coalesced(async () => {
    /** @type {Attempt} */
    let attempt = await call(route, { attempt: id });
    if ("homework" in attempt) return homeworkView(context)();
    // Whatever is still unsent belongs in the review, as text that came late.
    if (attempt.handed_in && attempt.cards.length && (await outbox.resume(attempt.cards[0].owner))) {
      attempt = await call(route, { attempt: id });
    }
    if (signal.aborted) return;
    if (attempt.handed_in) {
      answering?.leave();
      newScreen(root, ...review(attempt));
    } else if (answering) {
      answering.take(attempt);
    } else {
      answering = answer(attempt);
    }
  });

  /** As `load`, for an attempt under way, which must go on if the server is out of reach. */
  async function sync() {
    try {
      await load();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
  }

  document.addEventListener("visibilitychange", () => !document.hidden && answering && sync(), { signal });
  return load;
}
