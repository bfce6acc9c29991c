// One task as it stands, with nothing to answer: from its student's History, or for their class's staff.

import { address, link } from "../address.js";
import { call } from "../api.js";
import { CardView } from "../card.js";
import { fill, newScreen, row, title } from "../dom.js";
import { OWN, STAFF } from "../feedback.js";
import { flagForm } from "../flag.js";

/** @import {Card, View} from "../types.js" */

/** @param {Card} card */
function onward(card) {
  if (card.question && card.sitting) {
    return link("Back to this homework", address("/attempt", { id: card.sitting, question: card.question }), card.open);
  }
  if (!card.open) return link("Try another like this", address("/practice", { template: card.template }));
  const { id: task, template, sitting } = card;
  const to = sitting
    ? address(card.in_quiz ? "/attempt" : "/practice-quiz", { id: sitting, task })
    : address("/practice", { template, task });
  return link("Go on with this", to, true);
}

/** @type {View} */
export function taskView({ root, wanted }) {
  const source = { task: wanted.task, class_id: wanted.class_id };
  /** @type {CardView | null} */
  let view = null;
  return async () => {
    /** @type {Card} */
    const card = (await call("card", source)).card;
    if (view?.element.isConnected) return void view.show(card);
    view = new CardView(card, { source, voice: wanted.class_id ? STAFF : OWN }).show(card);
    if (wanted.class_id) return fill(root, view.element);
    const handedIn = card.in_quiz && !card.open && !card.question;
    const attempt = handedIn && link("Review this attempt", address("/attempt", { id: card.sitting }));
    const links = row(onward(card), attempt, link("All history", "/history"));
    newScreen(root, title(card.title), view.element, links, flagForm(card));
  };
}
