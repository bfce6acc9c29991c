// One task in practice or homework: a verdict at once, hints, and then the solution.

import { call, Failure } from "./api.js";
import { CardView } from "./card.js";
import { alarm, button, failed, fill, keep, row, stack } from "./dom.js";
import { Draft } from "./draft.js";
import * as outbox from "./outbox.js";
import { reporter } from "./report.js";
import { working } from "./state.js";

/** @import {Card} from "./types.js" */

const ELSEWHERE = "This was answered in another tab or on another device, as shown here.";

/**
 * @param {Card} first
 * @param {(card: Card) => HTMLElement[]} onward The buttons that follow once the task is finished.
 * @param {() => Promise<void>} [onFinished]
 * @param {HTMLElement} [closing] Goes between the card and those buttons.
 * @returns {{element: HTMLElement, refresh: () => Promise<void>, take: (card: Card) => void}}
 */
export function exercise(first, onward, onFinished, closing) {
  const view = new CardView(first);
  const draft = first.open ? new Draft(first) : null;
  const [actions, notice] = [row(), stack()];
  let acting = false;

  /** @param {Card} card */
  function show(card) {
    if (card.open) draft?.take(card.draft);
    else view.close();
    view.show(card);
    if (!card.open) {
      draft?.end();
      return keep(
        actions,
        onward(card).map((each) => [each.textContent, () => each]),
      );
    }
    keep(actions, [
      ["submit", () => submit],
      card.more_hints && ["hint", () => button("Show a hint", () => act("hint", { seen: view.card.hints.length }))],
      card.kind === "check" &&
        !card.in_quiz && ["give-up", () => button("Show the solution", () => act("give-up", {}))],
    ]);
  }

  /** @param {string} action @param {{texts?: string[]} & Record<string, unknown>} request */
  async function act(action, request) {
    if (acting) return;
    acting = true;
    outbox.unplan(first.id);
    fill(notice);
    try {
      const reply = await call(action, { task: first.id, ...request });
      const hadFocus = document.activeElement;
      show(reply.card);
      if (reply.notice) fill(notice, alarm("warning", "", reply.notice));
      if (!reply.card.open) view.focusOutcome();
      else if (request.texts || !hadFocus?.isConnected) view.form?.focus();
      if (request.texts) view.form?.refuse(request.texts, reply.problems);
      if (!reply.card.open && onFinished) working(onFinished);
    } catch (error) {
      fill(notice, failed("That was not saved.", error, "Your text is still here: please try again."));
    } finally {
      acting = false;
      outbox.send(first.id);
    }
  }

  /** Show what another tab or device has done. Not knowing does no harm, so a failure is passed over. */
  async function refresh() {
    if (acting || !view.card.open) return;
    const before = view.card;
    try {
      const { card } = await call("card", { task: first.id });
      if (acting || view.card !== before) return;
      show(card);
      if (card.open) return;
      fill(notice, alarm("warning", "", ELSEWHERE));
      await onFinished?.();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
  }

  /** Show a newer copy of the card. One that was fetched before it was answered is passed over. @param {Card} card */
  function take(card) {
    if (!acting && (view.card.open || !card.open)) show(card);
  }

  const submit = button(
    "Submit",
    () => {
      const confidence = Number(draft?.value("confidence")) || null;
      return act("submit", { number: view.card.tries.length + 1, texts: draft?.texts, confidence });
    },
    "primary",
  );
  if (draft) view.ask(draft, () => submit.click());
  draft?.listeners.add(() => draft.finished && refresh());
  show(first);
  return { element: stack(view.element, notice, closing, actions, reporter(first)), refresh, take };
}
