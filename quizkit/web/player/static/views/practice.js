// Practice, one exercise after another. The address names the task, so a reload brings it back as it was.

import { numberParam, param, setAddress } from "../address.js";
import { call } from "../api.js";
import { kindName } from "../card.js";
import { alarm, button, disclosure, el, failed, fill, newId, newScreen, row, stack, title } from "../dom.js";
import { exercise } from "../exercise.js";
import { whileBusy } from "../jobs.js";
import { PathView } from "../path.js";

/** @import {Card, View} from "../types.js" */
/** @import {Wish} from "../path.js" */
/** @typedef {{id: string, title: string, templates: {id: string, title: string, kind: string}[]}} Topic */

/** The exercises on offer, topic by topic. @param {Card} card @param {(wish: Wish) => Promise<void>} goTo */
function chooser(card, goTo) {
  const panel = stack();
  /** @param {Topic[]} topics */
  function list(topics) {
    const options = topics.map((each) => el("option", { selected: each.id === card.topic }, each.title));
    const [select, templates] = [el("select", { id: newId() }, ...options), el("div", { class: "qk-actions qk-list" })];
    const show = () => {
      const buttons = topics[select.selectedIndex]?.templates.map(({ id, title, kind }) =>
        button(kind === "predict" ? `${title} (predict first)` : title, () => goTo({ template: id }), "plain"),
      );
      fill(templates, ...(buttons ?? []));
    };
    select.addEventListener("change", show);
    show();
    fill(panel, el("div", { class: "qk-field" }, el("label", { for: select.id }, "Topic"), select), templates);
  }
  whileBusy(() =>
    call("offer", {}).then(
      ({ topics }) => list(topics),
      (error) => fill(panel, failed("", error)),
    ),
  );
  return panel;
}

/** @type {View} */
export function practiceView({ root, signal }) {
  const problem = stack();
  /** @type {ReturnType<typeof exercise> | null} */
  let current = null;

  /** @param {Wish} wish @param {boolean} addToHistory */
  async function fetchOne(wish, addToHistory) {
    const reply = await call("next", wish);
    if (signal.aborted) return;
    fill(problem);
    if (reply.refusal) {
      const past = reply.template;
      const another = button("Go to another exercise", () => goTo(past ? { after: past } : {}), "primary");
      current = null;
      return newScreen(root, title("Practice"), alarm("warning", "", reply.refusal), row(another), problem);
    }
    /** @type {Card} */
    const card = reply.card;
    setAddress({ template: card.template, task: card.id }, addToHistory);
    const path = reply.path && new PathView(reply.path, card, goTo);
    /** @param {Card} ended */
    const onward = (ended) => {
      const another = button("Try another like this", () => goTo({ template: card.template }));
      return path ? path.finish(ended, another) : [button("Next exercise", () => goTo({}), "primary")];
    };
    current = exercise(card, onward, undefined, path?.closing);
    const change = disclosure(`${kindName(card)} · Choose another`, () => chooser(card, goTo));
    newScreen(root, path?.element, title(card.title), change, current.element, problem);
  }

  /** @param {Wish} wish */
  async function goTo(wish) {
    try {
      await fetchOne(wish, true);
    } catch (error) {
      fill(problem, failed("The next exercise could not be fetched.", error, "Please try again."));
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  document.addEventListener("visibilitychange", () => !document.hidden && current?.refresh(), { signal });
  return () => fetchOne({ task: numberParam("task"), template: param("template"), topic: param("topic") }, false);
}
