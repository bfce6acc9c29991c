// A practice quiz: one question at a time, and then a review of them all.

import { address, link, numberParam, setAddress } from "../address.js";
import { call } from "../api.js";
import { CardView, kindName } from "../card.js";
import { button, el, failed, fill, heading, newScreen, note, numbers, row, small, stack, title } from "../dom.js";
import { exercise } from "../exercise.js";

/** @import {Card, View} from "../types.js" */

/** @param {Card[]} cards */
function review(cards) {
  const solved = cards.filter((card) => card.solved);
  const atOnce = solved.filter((card) => card.tries.length === 1).length;
  const counts = {
    "Right first time": atOnce,
    "Right on the second try": solved.length - atOnce,
    "To look at again": cards.length - solved.length,
  };
  const boxes = cards.map((card, at) => {
    const again = row(link("Try another like this", address("/practice", { template: card.template })));
    const view = new CardView(card, { inList: true }).show(card);
    return el("section", { class: "qk-box qk-stack" }, heading(`${at + 1}. ${card.title}`), view.element, again);
  });
  const tiles = numbers(Object.entries(counts).map(([label, count]) => [label, `${count} of ${cards.length}`]));
  return [title("Review"), tiles, ...boxes, row(link("Take another quiz", "/quizzes", true))];
}

/** @type {View} */
export function practiceQuizView({ root, signal }) {
  const id = numberParam("id") ?? 0;
  /** @type {ReturnType<typeof exercise> | null} */
  let current = null;

  /** The question in the address stays up once answered, so that a reload shows its solution again. @param {boolean} addToHistory */
  async function show(addToHistory) {
    /** @type {Card[]} */
    const cards = (await call("practice-quiz", { sitting: id })).cards;
    if (signal.aborted) return;
    const named = cards.find((each, at) => at + 1 === numberParam("question") || each.id === numberParam("task"));
    const card = (addToHistory ? undefined : named) ?? cards.find((each) => each.open);
    if (!card) {
      setAddress({ id }, addToHistory);
      return newScreen(root, ...review(cards));
    }
    const [number, problem] = [cards.indexOf(card) + 1, stack()];
    setAddress({ id, question: number }, addToHistory);
    const last = !cards.some((other) => other !== card && other.open);
    const onward = () => show(true).catch((error) => fill(problem, failed("", error, "Please try again.")));
    current = exercise(card, () => [button(last ? "See the review" : "Next question", onward, "primary")]);
    const where = `Question ${number} of ${cards.length} · ${kindName(card)}`;
    const bar = el("progress", { value: number - 1, max: cards.length, "aria-hidden": "true" });
    const why = card.reason && note("info", "Why this one?", card.reason);
    newScreen(root, title(card.title), el("div", {}, small(where), bar), why, current.element, problem);
  }

  document.addEventListener("visibilitychange", () => !document.hidden && current?.refresh(), { signal });
  return () => show(false);
}
