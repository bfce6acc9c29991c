// For staff: a variant as a student sees it, beside its key. A try is marked and never stored.

import { call } from "../api.js";
import { CardView } from "../card.js";
import { button, el, failed, fill, heading, partName, row, small, stack } from "../dom.js";
import { solutionOf } from "../feedback.js";
import { coalesced } from "../jobs.js";
import { prose, withLead } from "../prose.js";

/** @import {Answers} from "../draft.js" */
/** @import {Card, Source, View} from "../types.js" */

/** @param {Card} card @param {Source} source */
function asStudent(card, source) {
  const [view, problem] = [new CardView({ ...card, solution: null, hints: [] }, { source }), stack()];
  let read = card.draft;
  const texts = card.parts.map(() => "");

  /** @returns {Promise<Card | undefined>} */
  async function marked() {
    try {
      const reply = await call("preview", { ...source, texts });
      fill(problem);
      return reply.card;
    } catch (error) {
      fill(problem, failed("", error));
    }
  }

  const reread = coalesced(async () => {
    read = (await marked())?.draft ?? read;
    for (const listener of answers.listeners) listener();
  });
  /** @type {Answers} */
  const answers = {
    value: (field) => texts[Number(field)],
    change(field, text) {
      texts[Number(field)] = text.toWellFormed();
      reread();
    },
    reading: (at) => (read.values[at] === texts[at] ? read.readings[at] : null),
    offers: [],
    status: "",
    listeners: new Set(),
  };
  const submit = button(
    "Try it",
    async () => {
      const tried = await marked();
      view.show({ ...view.card, tries: tried?.tries ?? [] });
      if (tried) view.figure?.show(tried, true);
    },
    "primary",
  );
  view.card.confidences = [];
  view.ask(answers, () => submit.click());
  return stack(heading("As a student sees it"), view.element, problem, row(submit, small("Nothing is stored.")));
}

/** @param {Card} card @param {string[]} mistakes One list for each part. @param {string} draws */
function keysAndDraws(card, mistakes, draws) {
  const keys = card.parts.map((_, at) => {
    const name = partName(card.parts, at);
    const key = withLead(name ? `Key to ${name}:` : "Key:", card.solution?.keys[at] ?? "");
    return stack(key, mistakes[at] && el("strong", {}, "Mistakes"), prose(mistakes[at]));
  });
  const hints = card.hints.map((hint, at) => withLead(`Hint ${at + 1}.`, hint));
  return stack(heading("Key and draws"), ...keys, ...hints, el("strong", {}, "Draws"), el("pre", {}, draws));
}

/** @type {View} */
export function previewView({ root, wanted }) {
  const source = { template: wanted.template, seed: wanted.seed };
  let shown = "";
  return async () => {
    const reply = await call("preview", source);
    if (shown === JSON.stringify(reply) && root.querySelector(".qk-card")) return;
    shown = JSON.stringify(reply);
    /** @type {Card} */
    const card = reply.card;
    if (wanted.keyless) return fill(root, asStudent(card, source));
    const columns = el(
      "div",
      { class: "qk-columns" },
      asStudent(card, source),
      keysAndDraws(card, reply.mistakes, reply.draws),
    );
    fill(root, columns, card.solution && solutionOf(card.solution, source, false));
  };
}
