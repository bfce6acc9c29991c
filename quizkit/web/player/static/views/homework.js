// Homework: one question at a time, checked at once as in practice, under a row of each question's best score.

import { address, backToQuizzes, link, numberParam, param, setAddress } from "../address.js";
import { call, Failure } from "../api.js";
import { button, el, failed, fill, fillKeyed, heading, newScreen, note, row, small, stack, title } from "../dom.js";
import { exercise } from "../exercise.js";
import { whileBusy } from "../jobs.js";
import * as outbox from "../outbox.js";

/** @import {Card, Homework, HomeworkQuestion, View} from "../types.js" */

const LONGEST_WAIT_MS = 3_600_000;
const RETRY_MS = 30_000;
const CLOSING_MS = 3000; // the server closes homework two seconds after its deadline

/** @param {Homework} work */
function status(work) {
  const free = `Part of this homework could not be set. That is our fault, so you get its ${work.free_points}.`;
  const timing = work.late ? note("warning", "Late.", work.when) : work.when && small(work.when);
  return stack(
    work.preview && note("info", "This is a preview.", "It counts for nothing."),
    work.free_points && note("info", "", free),
    el("p", { class: "qk-text" }, el("strong", {}, `Your score: ${work.score}.`), " Each question keeps its best."),
    work.open ? timing : note("info", "This homework has closed.", "Your best answer to each question counts."),
  );
}

/** The question's other variants, each of which has a page of its own. @param {HomeworkQuestion} question @param {Card} card */
function otherTries({ answers }, card) {
  const items = answers.flatMap(({ task, earned }, at) =>
    task === card.id ? [] : el("li", {}, link(`Try ${at + 1}: ${earned}`, address("/history", { task }))),
  );
  const list = el("ul", { class: "qk-prose" }, ...items);
  return items.length ? el("details", {}, el("summary", {}, "Your other tries"), list) : stack();
}

/** @type {View} */
export function homeworkView({ root, signal }) {
  const id = numberParam("id") ?? 0;
  const [top, standing, below, problem] = [stack(), stack(), stack(), stack()];
  const list = el("nav", { class: "qk-actions qk-questions", "aria-label": "Questions" });
  const here = { id, class: param("class") };
  /** @type {Homework} */
  let work;
  /** @type {ReturnType<typeof exercise> | null} */
  let current = null;
  let [timer, fetches, shownTask] = [0, 0, 0];

  /** @param {string} action @param {number | undefined} question @param {boolean} addToHistory */
  async function show(action, question, addToHistory) {
    const mine = ++fetches;
    let reply = await call(action, { attempt: id, question });
    // Whatever is still unsent belongs under its question, as text that came late.
    if (!reply.open && reply.card && (await outbox.resume(reply.card.owner))) {
      reply = await call("homework", { attempt: id, question: reply.number });
    }
    if (signal.aborted || mine !== fetches) return;
    work = reply;
    setAddress({ ...here, question: work.number }, addToHistory);
    shownTask = work.card?.id ?? 0;
    current = work.card && exercise(work.card, onward, update);
    fill(problem);
    summarise();
    const name = work.card && el("div", {}, heading(`Question ${work.number}`), standing);
    const instructions = work.instructions && note("info", "", work.instructions);
    const foot = row(backToQuizzes(work.preview));
    newScreen(root, title(work.title), instructions, top, list, name, current?.element, problem, below, foot);
  }

  /** @param {string} action @param {number} question */
  async function goTo(action, question) {
    try {
      await show(action, question, true);
    } catch (error) {
      fill(problem, failed("", error));
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  /** Bring the scores, and what an answer is worth, up to date around the card. What is being typed stays. */
  async function update() {
    const before = fetches;
    try {
      const reply = await call("homework", { attempt: id, question: work.number });
      if (signal.aborted || before !== fetches) return;
      if (reply.open !== work.open || (reply.card?.id ?? 0) !== shownTask) {
        return await show("homework", work.number, false);
      }
      work = reply;
      summarise();
      if (work.card) current?.take(work.card);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      updateIn(RETRY_MS);
    }
  }

  /** @param {number} wait */
  function updateIn(wait) {
    clearTimeout(timer);
    timer = setTimeout(() => whileBusy(update), Math.min(wait, LONGEST_WAIT_MS));
  }

  function summarise() {
    const { card, questions, number, changes_in } = work;
    const question = questions[number - 1];
    fillKeyed(top, [[[work.score, work.when, work.open], () => status(work)]]);
    fillKeyed(
      list,
      questions.map((each) => [[each, each.number === number], () => tab(each)]),
    );
    fill(standing, question && small(question.standing));
    fillKeyed(below, [card && [[card.id, question.answers], () => otherTries(question, card)]]);
    if (changes_in !== null) updateIn(1000 * changes_in + 200);
    else if (!work.open && work.closing) updateIn(CLOSING_MS);
  }

  /** @param {HomeworkQuestion} question */
  function tab({ number, score, solved }) {
    const element = button(`Question ${number}`, () => goTo("homework", number));
    element.append(el("small", {}, ` ${solved ? "✓ " : ""}${score || "Not tried"}`));
    if (number === work.number) element.ariaCurrent = "step";
    return element;
  }

  /** @param {Card} card */
  function onward(card) {
    const { questions, number } = work;
    const question = questions[number - 1];
    const later = [...questions.slice(number), ...questions.slice(0, number - 1)];
    const next = later.find((each) => !work.open || each.again) ?? questions[number];
    // Just after a submit, `question` does not yet know of this answer, which may have been the last that can help.
    const upToDate = question.answers.some((each) => each.task === card.id) || !card.tries.length;
    const again = question.again && (upToDate || !(question.last_try || card.solved));
    const urged = again && !card.solved && !question.solved;
    return [
      again && button("Try again with new numbers", () => goTo("again", number), urged ? "primary" : ""),
      question.practise && button("Practise with new numbers", () => goTo("again", number)),
      next && button("Next question", () => goTo("homework", next.number), urged ? "" : "primary"),
    ].flatMap((each) => each || []);
  }

  document.addEventListener("visibilitychange", () => !document.hidden && current && update(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return () => show("homework", numberParam("question"), false);
}
