// One task in practice or homework: a verdict at once, hints, and then the solution.

import { call, Failure, whenReachable } from "./api.js";
import { CardView } from "./card.js";
import { alarm, button, el, failed, fill, fillKeyed, row, stack } from "./dom.js";
import { Draft } from "./draft.js";
import { flagForm } from "./flag.js";
import { whileBusy } from "./jobs.js";
import * as outbox from "./outbox.js";

/** @import {Card} from "./types.js" */

const ELSEWHERE = "An answer to this had already arrived, perhaps from another tab or device. It is shown here.";
/** @type {Record<string, string>} */
const FAILED = {
  submit: "That was not submitted.",
  hint: "The hint could not be fetched.",
  "give-up": "The solution could not be fetched.",
};
const UNSURE = "Your answer may not have arrived. It is still here, and this page will find out as soon as it can.";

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
      return fillKeyed(
        actions,
        onward(card).map((each) => [each.textContent, () => each]),
      );
    }
    fillKeyed(actions, [
      ["submit", () => submit],
      card.more_hints && ["hint", () => button("Show a hint", () => act("hint", { seen: view.card.hints.length }))],
      card.kind === "check" &&
        !card.in_quiz && ["give-up", () => button("Show the solution", () => act("give-up", {}))],
    ]);
  }

  /**
   * Show a card that may have been finished elsewhere. Text that was typed here and not used is quoted under it.
   * @param {Card} card
   * @param {string} why
   */
  function showAndQuote(card, why) {
    const shown = (/** @type {string} */ text, /** @type {number} */ at) =>
      card.tries.some((tried) => tried.texts[at] === text) || card.late.some((late) => late.text === text);
    const unused = card.open ? [] : (draft?.texts ?? []).filter((text, at) => text.trim() && !shown(text, at));
    show(card);
    const typed = unused.length ? ["Here you had typed:", ...unused.map((text) => el("code", {}, text))] : [];
    fill(notice, Boolean(why || typed.length) && alarm("warning", "", why, ...typed));
  }

  /** @param {string} action @param {{texts?: string[], number?: number} & Record<string, unknown>} request */
  async function act(action, request) {
    if (acting) return;
    acting = true;
    if (request.texts) outbox.unplan(first.id);
    fill(notice);
    try {
      const reply = await call(action, { task: first.id, ...request });
      const hadFocus = document.activeElement;
      if (action === "give-up") show(reply.card);
      else showAndQuote(reply.card, reply.notice ?? "");
      if (!reply.card.open) view.focusOutcome();
      else if (request.texts || !hadFocus?.isConnected) view.form?.focus();
      if (request.texts) view.form?.refuse(request.texts, reply.problems);
      if (!reply.card.open && onFinished) whileBusy(onFinished);
    } catch (error) {
      if (request.number && error instanceof Failure && error.unanswered) findOut(request.number, error);
      else fill(notice, failed(FAILED[action], error, "Your text is still here: please try again."));
      actions.scrollIntoView({ block: "nearest" });
    } finally {
      acting = false;
      outbox.send(first.id);
    }
  }

  /** Say whether a try that got no reply was stored. @param {number} number @param {Failure} failure */
  async function findOut(number, failure) {
    const unsure = failed("No reply came.", failure, UNSURE);
    fill(notice, unsure);
    const reply = await whenReachable(unsure, "card", { task: first.id });
    if (!reply) return;
    if (reply.card.open && reply.card.tries.length < number) {
      return fill(notice, alarm("warning", "That was not submitted.", "The connection is back: please submit again."));
    }
    showAndQuote(reply.card, "");
    if (!reply.card.open && onFinished) whileBusy(onFinished);
  }

  /** Show what another tab or device has done. Not knowing does no harm, so a failure is passed over. */
  async function refresh() {
    if (acting || !view.card.open) return;
    const before = view.card;
    try {
      const { card } = await call("card", { task: first.id });
      if (acting || view.card !== before) return;
      if (card.open) return show(card);
      showAndQuote(card, card.late.length ? "" : ELSEWHERE);
      await onFinished?.();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
  }

  /** Show a newer copy of the card. One that was fetched before it was answered is passed over. @param {Card} card */
  function take(card) {
    if (acting || (card.open && !view.card.open)) return;
    if (view.card.open && !card.open) showAndQuote(card, ELSEWHERE);
    else show(card);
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
  return { element: stack(view.element, notice, closing, actions, flagForm(first)), refresh, take };
}
