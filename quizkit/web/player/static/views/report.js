// For staff: a reported task as its student had it when they sent each report, and then with its solution.

import { call } from "../api.js";
import { CardView } from "../card.js";
import { el, fill, heading, note, partName, small, stack } from "../dom.js";

/** @import {Answers} from "../draft.js" */
/** @import {Card, Source, View} from "../types.js" */
/** @typedef {{comment: string, card: Card, problems: string[], refused: [string, string][]}} Sighting */

/** The card's draft, which goes back to what it was after any change. @param {Card} card @returns {Answers} */
function frozen(card) {
  /** @type {Set<() => void>} */
  const listeners = new Set();
  return {
    value: (field) => card.draft.values[field],
    change() {
      for (const listener of listeners) listener();
    },
    reading: (at) => card.draft.readings[at],
    offers: [],
    status: "",
    listeners,
  };
}

/** @param {Sighting} sighting @param {Source} source */
function seen({ comment, card, problems, refused }, source) {
  const view = new CardView(card, { source }).show(card);
  const texts = card.parts.map((_, at) => card.draft.values[at]);
  if (card.open) view.ask(frozen(card), null).form?.refuse(texts, problems);
  for (const input of view.form?.element.querySelectorAll("input") ?? []) input.readOnly = true;
  // A finished card no longer has the line under each box, which is what a complaint about rounding turns on.
  const told = (card.open ? [] : card.parts).map(
    (part, at) => part.instruction && small(`They were told: ${partName(card.parts, at)} ${part.instruction}`),
  );
  return stack(
    note("info", "Their report:", comment),
    el("div", { class: "qk-box" }, view.element),
    ...told,
    ...refused.map(([text, why]) => note("warning", "Refused earlier:", el("code", {}, text), why)),
  );
}

/** @type {View} */
export function reportView({ root, wanted }) {
  const source = { task: wanted.task, class_id: wanted.class_id, reported: true };
  let [shown, element] = ["", stack()];
  return async () => {
    /** @type {{sightings: Sighting[], card: Card}} */
    const reply = await call("report", source);
    if (shown === JSON.stringify(reply) && element.isConnected) return;
    shown = JSON.stringify(reply);
    const { sightings, card } = reply;
    const rest = sightings.at(-1)?.card.solution
      ? []
      : [heading("As it stands now, with its solution"), new CardView(card, { source }).show(card).element];
    element = stack(heading("What the student saw"), ...sightings.map((each) => seen(each, source)), ...rest);
    fill(root, element);
  };
}
