// A topic's path around an exercise: its steps, its primer, and its summary once it is done.

import { link } from "./address.js";
import { call } from "./api.js";
import { button, el, failed, fill, heading, row, small, stack } from "./dom.js";
import { whileBusy } from "./jobs.js";
import { Plot } from "./plot.js";
import { prose } from "./prose.js";

/** @import {Card, Figure, Html} from "./types.js" */
/** @typedef {{task?: number, template?: string, topic?: string, after?: string}} Wish */
/** @typedef {{template: string, title: string, state: "new" | "again" | "done"}} Step */
/** @typedef {{text: Html, picture: Figure | null}} Primer */
/**
 * @typedef {object} Path
 * @property {string} title
 * @property {Step[]} steps As they stood when the exercise was fetched.
 * @property {boolean} has_primer
 * @property {Primer | null} primer Sent only when it is to be open.
 * @property {Html} summary Sent only when this exercise could finish the topic.
 * @property {{topic: string, title: string, question: Html} | null} beyond The topic to go on to.
 */

const SIGNS = { done: "✓", again: "↻" };
const MISSED = "↻ This one will come back with new numbers. Get it right on the first try, and it counts as done.";
const SURPRISED = "↻ A surprise is a good way to learn. This one will come back with new numbers later in the topic.";
const WORDS = { done: "done", again: "to try again", new: "not done yet" };

/** @type {Set<string>} The topics whose primer has been open on this page. It does not open by itself again. */
const primersSeen = new Set();

/** The rule of course/answering/paths.py, so that a submit need not work the path out again. @param {Card} card */
const rightFirstTime = (card) => card.tries.length === 1 && card.solved;

export class PathView {
  #steps = el("ol", { class: "qk-circles", "aria-label": "The exercises of this topic" });
  #path;
  #goTo;
  #at;
  #reviewing; // the topic was done already, and the student is going through it again
  #uncounted; // the steps do not yet show what came of this exercise
  /** What is said once the exercise is over. */
  closing = el("div", { class: "qk-stack", "aria-live": "polite" });

  /** @param {Path} path @param {Card} card @param {(wish: Wish) => Promise<void>} goTo */
  constructor(path, card, goTo) {
    this.#path = path;
    this.#goTo = goTo;
    this.#at = path.steps.findIndex((each) => each.template === card.template);
    this.#uncounted = card.open;
    this.#reviewing = card.open && this.#done && this.#at < path.steps.length - 1;
    const again = card.open && path.steps[this.#at]?.state === "again";
    const position = this.#at < 0 ? "" : ` · ${this.#at + 1} of ${path.steps.length}`;
    const name = el(
      "p",
      { class: "qk-text" },
      el("strong", {}, path.title),
      position,
      again && " · again, with new numbers",
    );
    const bar = el("div", { class: "qk-along" }, name, this.#steps);
    this.element = el("div", { class: "qk-path" }, bar, path.has_primer && this.#primer(card.topic));
    this.#draw();
  }

  get #done() {
    return this.#path.steps.every((each) => each.state === "done");
  }

  /**
   * Take in what came of the exercise, and give the buttons that lead on. One that was over when it was fetched is
   * already counted, and may since have been put right.
   * @param {Card} card
   * @param {HTMLElement} another The button for a fresh variant.
   */
  finish(card, another) {
    const { steps, beyond } = this.#path;
    const step = steps[this.#at];
    if (step && this.#uncounted) step.state = rightFirstTime(card) ? "done" : "again";
    this.#uncounted = false;
    this.#draw();
    const toBeyond = () => this.#goTo({ topic: beyond?.topic });
    if (this.#done && !this.#reviewing) {
      fill(this.closing, this.#summary());
      const quiz = link("Take a practice quiz", "/quizzes", true);
      return [beyond ? button(`Next topic: ${beyond.title}`, toBeyond, "primary") : quiz, another];
    }
    const buttons = [button("Next exercise", () => this.#goTo({ after: card.template }), "primary"), another];
    const done = steps.filter((each) => each.state === "done").length;
    if (step?.state !== "again") {
      fill(this.closing, small(`${this.#path.title}: ${done} of ${steps.length} done.`));
      return buttons;
    }
    fill(this.closing, small(card.kind === "predict" ? SURPRISED : MISSED));
    const stuck = beyond && steps.every((each) => each.state !== "new");
    return stuck ? [...buttons, button("Skip to the next topic", toBeyond, "plain")] : buttons;
  }

  #draw() {
    const items = this.#path.steps.map(({ template, title, state }, at) => {
      const dot = button(state === "new" ? String(at + 1) : SIGNS[state], () => this.#goTo({ template }));
      dot.className = state;
      dot.title = dot.ariaLabel = `${at + 1}. ${title}: ${WORDS[state]}`;
      if (at === this.#at) dot.ariaCurrent = "step";
      return el("li", {}, dot);
    });
    fill(this.#steps, ...items);
  }

  /** @param {string} topic */
  #primer(topic) {
    const body = stack();
    const label = el("summary", {}, el("strong", {}, "Primer:"), " the ideas and names in one minute");
    const fold = el("details", { class: "qk-primer" }, label, body);
    const toExercise = () => {
      fold.open = false;
      fold.closest(".qk-player")?.querySelector("h1")?.focus();
    };
    let shown = false;
    /** @param {Primer} primer */
    const show = ({ text, picture }) => {
      shown = true;
      primersSeen.add(topic);
      const columns = el("div", { class: "qk-columns" }, text && prose(text), picture && new Plot(picture).element);
      fill(body, columns, row(button("Go to the exercise", toExercise)));
    };
    if (this.#path.primer && !primersSeen.has(topic)) {
      show(this.#path.primer);
      fold.open = true;
    }
    const fetchIt = () => call("primer", { topic }).then(show, (error) => fill(body, failed("", error)));
    label.addEventListener("click", () => shown || fold.open || whileBusy(fetchIt));
    return fold;
  }

  #summary() {
    const { title, summary, beyond } = this.#path;
    const next = beyond
      ? el("p", { class: "qk-text" }, el("strong", {}, `Next: ${beyond.title}. `), prose(beyond.question, "span"))
      : el("p", { class: "qk-text" }, "That was the last topic on offer. A practice quiz will keep them all fresh.");
    const done = heading(`✓ Topic done: ${title}`);
    return el("section", { class: "qk-stack qk-note good" }, done, summary && prose(summary), next);
  }
}
