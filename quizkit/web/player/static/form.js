// An open task's inputs, how each text is read, and whether it is saved.

import { alarm, button, el, failed, fillKeyed, newId, partName, row, small, stack } from "./dom.js";
import { kindOf } from "./inputs/index.js";
import { formula, withLead } from "./prose.js";

/** @import {Keyed} from "./dom.js" */
/** @import {Answers, Offer} from "./draft.js" */
/** @import {Plot} from "./plot.js" */
/** @import {Card, Reading} from "./types.js" */

const STATUS = { "": "", saving: "Saving…", saved: "Draft saved" };
const KEPT = "Your text is kept on this device, and is sent as soon as it can be.";

/** @param {Reading | null} reading @param {string} instruction */
function readingLine(reading, instruction) {
  if (!reading?.latex) return small(`${reading?.problem ?? ""} ${instruction}`.trim());
  return small("Read as ", formula(reading.latex), `. ${reading.note} ${instruction}`);
}

/** @param {number[]} percents @param {Answers} answers */
function confidence(percents, answers) {
  const name = newId();
  const boxes = percents.map((value) => el("input", { type: "radio", name, value }));
  for (const box of boxes) {
    // Choosing the same one again takes it back.
    box.addEventListener("click", () =>
      answers.change("confidence", answers.value("confidence") === box.value ? "" : box.value),
    );
  }
  const show = () => {
    for (const box of boxes) box.checked = box.value === answers.value("confidence");
  };
  answers.listeners.add(show);
  show();
  const choices = el("div", {}, ...boxes.map((box) => el("label", {}, box, `${box.value}%`)));
  const legend = el("legend", {}, "How sure are you? Optional, and never marked.");
  return el("fieldset", { class: "qk-field qk-sure" }, legend, choices);
}

export class Form {
  #status = stack();
  #answers;
  #fields;

  /**
   * @param {Card} card
   * @param {Answers} answers
   * @param {Plot | null} plot
   * @param {(() => void) | null} submit What Enter does once no part is empty.
   */
  constructor(card, answers, plot, submit) {
    this.#answers = answers;
    this.#fields = card.parts.map((part, at) => {
      const name = partName(card.parts, at);
      const line = el("div", { id: newId(), "aria-live": "polite" });
      const notes = stack();
      const onChange = (/** @type {string} */ text) => {
        field.text = text;
        answers.change(String(at), text);
      };
      const label = name ? `Your answer to ${name}` : "Your answer";
      const input = kindOf(part).create({ part, label, describedBy: line.id, plot, onChange });
      input.element.addEventListener("keydown", (event) => this.#onKey(event, at, submit));
      const element = el(
        "div",
        { class: "qk-part" },
        part.prompt && withLead(name, part.prompt),
        input.element,
        line,
        notes,
      );
      const field = { part, input, line, notes, element, text: "", refused: { text: "", why: "" } };
      return field;
    });
    const sure = card.confidences.length > 0 && confidence(card.confidences, answers);
    this.element = stack(...this.#fields.map((field) => field.element), sure, this.#status);
    answers.listeners.add(() => this.#show());
    this.#show();
  }

  /** Say why these texts, one a part, were not marked. @param {string[]} texts @param {string[]} problems */
  refuse(texts, problems) {
    for (const [at, field] of this.#fields.entries()) field.refused = { text: texts[at], why: problems[at] ?? "" };
    this.#show();
    this.#fields.find((field) => field.refused.why)?.input.focus();
  }

  close() {
    this.element.remove();
    for (const { input } of this.#fields) input.close?.();
  }

  focus(at = 0) {
    this.#fields[at].input.focus();
  }

  /** @param {KeyboardEvent} event @param {number} at @param {(() => void) | null} submit */
  #onKey(event, at, submit) {
    const inBox = event.target instanceof HTMLInputElement && !event.defaultPrevented;
    if (event.key !== "Enter" || event.isComposing || event.repeat || !inBox) return;
    const empty = this.#fields.findIndex((field, other) => other !== at && !field.text);
    if (empty >= 0) this.focus(empty);
    else submit?.();
  }

  /** @param {Offer} offer */
  #offered(offer) {
    /** @param {boolean} use */
    const settle = (use) => {
      offer.forget();
      if (use) this.#answers.change(offer.field, offer.text);
      this.#show();
      this.focus(Number(offer.field));
    };
    const choices = row(
      button("Use this instead", () => settle(true)),
      button("Discard it", () => settle(false)),
    );
    return stack(alarm("warning", offer.why, el("code", {}, offer.text)), choices);
  }

  #show() {
    const { status, offers } = this.#answers;
    this.#fields.forEach((field, at) => {
      const text = this.#answers.value(String(at));
      if (text !== field.text.toWellFormed()) {
        field.text = text;
        field.input.show(text);
      }
      const why = field.refused.text === text ? field.refused.why : "";
      const reading = why || !text.trim() ? null : this.#answers.reading(at);
      field.input.read?.(text, reading);
      // While a new reading is on its way the last one stays, faded, so that the line does not flicker.
      const awaited = !why && text.trim() && !reading && status === "saving" && field.line.children.length;
      field.line.classList.toggle("qk-stale", Boolean(awaited));
      if (!awaited) fillKeyed(field.line, [[reading, () => readingLine(reading, field.part.instruction)]]);
      fillKeyed(field.notes, [
        why && [why, () => alarm("warning", "", why, "This did not use a try.")],
        ...offers
          .filter((offer) => offer.field === String(at))
          .map((offer) => /** @type {Keyed} */ ([offer, () => this.#offered(offer)])),
      ]);
    });
    fillKeyed(this.#status, [[String(status), () => this.#statusLine(status)]]);
  }

  /** @param {Answers["status"]} status */
  #statusLine(status) {
    if (status === "late")
      return alarm("warning", "Too late.", "This is kept for your instructor, but does not count.");
    if (typeof status !== "string")
      return failed("Not saved.", status, status.transient ? KEPT : "Your text is still here.");
    return el("p", { class: "qk-text qk-small qk-saved", "data-status": status }, STATUS[status]);
  }
}
