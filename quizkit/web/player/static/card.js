// One card: its question, its inputs while it can be answered, and whatever has been released.

import { el, fillKeyed, partName, small, stack } from "./dom.js";
import { answered, lateText, OWN, solutionOf } from "./feedback.js";
import { attached } from "./files.js";
import { Form } from "./form.js";
import { prose, withLead } from "./prose.js";
import { QuestionFigure } from "./question-figure.js";

/** @import {Keyed} from "./dom.js" */
/** @import {Answers} from "./draft.js" */
/** @import {Voice} from "./feedback.js" */
/** @import {Card, Part, Source} from "./types.js" */

/** @param {Card} card */
export const kindName = (card) => (card.kind === "predict" ? "Predict first" : "Check your understanding");

/** What a part asked, where there is no input to show it. @param {Part} part @param {string} name */
function asked(part, name) {
  const options = part.labels.map((label) => el("li", {}, prose(label, "span")));
  return stack(
    part.prompt && withLead(name, part.prompt),
    options.length > 0 && el("ul", { class: "qk-prose" }, ...options),
  );
}

/** @param {string} hint @param {number} at */
const hintNote = (hint, at) => el("div", { class: "qk-note info" }, withLead(`Hint ${at + 1}.`, hint));

export class CardView {
  #asked = stack();
  #outcome = el("div", { class: "qk-stack", "aria-live": "polite", tabindex: -1 });
  #inputs = stack();
  #solution = stack();
  /** @type {Form | null} */
  form = null;
  #source;
  #inList;
  #voice;

  /** @param {Card} card @param {{source?: Source, inList?: boolean, voice?: Voice}} options */
  constructor(card, { source = { task: card.id }, inList = false, voice = OWN } = {}) {
    this.card = card;
    this.#source = source;
    this.#inList = inList;
    this.#voice = voice;
    this.figure = card.figure && new QuestionFigure(card, card.figure);
    this.plot = this.figure?.plot ?? null;
    this.element = stack(
      prose(card.prompt),
      ...card.files.map((file) => attached(file, source)),
      this.plot?.element,
      this.#asked,
      this.#outcome,
      this.#inputs,
      this.#solution,
    );
    this.element.classList.add("qk-card");
  }

  /** Give it inputs. @param {Answers} answers @param {(() => void) | null} submit */
  ask(answers, submit) {
    this.form = new Form(this.card, answers, this.plot, submit);
    this.#inputs.append(this.form.element);
    return this.show(this.card);
  }

  /** Take its inputs away. */
  close() {
    this.form?.close();
    this.form = null;
  }

  /** Bring it up to date. Only what has changed is drawn, and announced. @param {Card} card */
  show(card) {
    this.card = card;
    this.figure?.show(card, Boolean(this.form));
    const { parts, solution } = card;
    /** @type {Keyed[]} */
    const questions = parts.map((part, at) => [at, () => asked(part, partName(parts, at))]);
    const bare = parts.every((part) => !part.prompt && !part.labels.length);
    fillKeyed(this.#asked, this.form || bare ? [] : questions);
    const numbered = parts.length > 1 && card.tries.length > 1;
    fillKeyed(this.#outcome, [
      ...card.tries.flatMap((tried, number) => [
        ...(numbered ? [/** @type {Keyed} */ ([number, () => small(`Try ${number + 1}`)])] : []),
        ...parts.map((_, at) => {
          const key = [number, at, tried.texts[at], tried.grades[at]];
          return /** @type {Keyed} */ ([key, () => answered(card, tried, at, this.#voice)]);
        }),
      ]),
      ...card.hints.map((hint, at) => /** @type {Keyed} */ ([hint, () => hintNote(hint, at)])),
      ...(this.form ? [] : card.late).map(
        (late) => /** @type {Keyed} */ ([late, () => lateText(card, late, this.#voice)]),
      ),
    ]);
    fillKeyed(this.#solution, [
      solution && [solution, () => solutionOf(solution, this.#source, this.#inList, this.figure?.playback)],
    ]);
    return this;
  }

  /** Put the focus, and the screen, on what came of the task. */
  focusOutcome() {
    const target = this.#outcome.children.length ? this.#outcome : this.#solution;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.firstElementChild?.scrollIntoView({ block: "nearest" });
    if (this.figure?.playback) this.plot?.element.scrollIntoView({ block: "start" });
  }
}
