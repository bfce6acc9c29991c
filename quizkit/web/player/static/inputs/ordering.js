// Steps to move from a pool into an order, by pressing, dragging or the arrow keys. The text lists them, as `a; b`.

import { el, fill, newId, small } from "../dom.js";
import { prose } from "../prose.js";
import { draggable } from "./dragging.js";
import { join, split } from "./options.js";

/** @import {Part} from "../types.js" */

/** Which of the part's options the text names, in its order. @param {Part} part @param {string} text */
function stepsIn(part, text) {
  return [...new Set(split(text).map((step) => part.input.options?.indexOf(step) ?? -1))].filter((at) => at >= 0);
}

/** @type {import("./index.js").Kind["create"]} */
export function create({ part, label, describedBy, onChange }) {
  const options = part.input.options ?? [];
  const [pool, order] = [el("ul", { "aria-label": "Steps not used" }), el("ol", { "aria-label": "Your order" })];
  const zone = el("div", {}, small("Your order"), order);
  const help = small("Press a step to add it or take it out. To move one, drag it, or use the up and down arrow keys.");
  help.id = newId();
  const spoken = el("span", { class: "qk-spoken", role: "status" });
  const steps = part.labels.map((html) => {
    const [verb, sign] = [el("span", { class: "qk-spoken" }), el("b", { "aria-hidden": "true" })];
    const grip = el("span", { class: "qk-grip", "aria-hidden": "true" });
    const button = el("button", { type: "button", "aria-describedby": help.id }, grip, verb, prose(html, "span"), sign);
    return { item: el("li", {}, button), button, grip, verb, sign };
  });
  /** @type {number[]} */
  let chosen = [];

  function draw() {
    const unused = [...steps.keys()].filter((at) => !chosen.includes(at));
    fill(pool, ...unused.map((at) => steps[at].item));
    fill(order, ...chosen.map((at) => steps[at].item));
    for (const [at, { verb, sign, grip }] of steps.entries()) {
      const number = chosen.indexOf(at) + 1;
      verb.textContent = number ? `Step ${number}, take out: ` : "Add: ";
      grip.textContent = number ? String(number) : "";
      sign.textContent = number ? "×" : "+";
    }
  }

  /** Put a step at a position in the order, or with -1 back in the pool. @param {number} step @param {number} position */
  function put(step, position) {
    if (position === chosen.indexOf(step)) return;
    chosen = chosen.filter((at) => at !== step);
    if (position >= 0) chosen.splice(position, 0, step);
    draw();
  }

  /** Say where the step has gone, and pass on the new text. @param {number} step */
  function announce(step) {
    const number = chosen.indexOf(step) + 1;
    spoken.textContent = number ? `Now step ${number} of ${chosen.length}.` : `Taken out, leaving ${chosen.length}.`;
    onChange(join(chosen.map((at) => options[at])));
  }

  /** Where a step that is dragged to this point belongs. @param {number} step @param {number} x @param {number} y */
  function positionAt(step, x, y) {
    const { left, top } = zone.getBoundingClientRect();
    if (x < left - 16 || y < top - 16) return -1;
    const others = chosen.filter((at) => at !== step).map((at) => steps[at].item.getBoundingClientRect());
    return others.filter((box) => box.top + box.height / 2 < y).length;
  }

  for (const [step, { item, button, grip }] of steps.entries()) {
    let from = -1;
    draggable(button, grip, {
      begin: () => (from = chosen.indexOf(step)),
      move: (x, y) => put(step, positionAt(step, x, y)),
      drop: () => announce(step),
      cancel: () => put(step, from),
    });
    button.addEventListener("click", (event) => {
      // A double click would also take the step that slides under the pointer. Quick taps are more often meant.
      if (event.defaultPrevented || (event.detail > 1 && event.pointerType === "mouse")) return;
      // The focus stays in the same list, so that several steps can be taken in a row.
      const neighbour = (item.nextElementSibling ?? item.previousElementSibling)?.querySelector("button");
      put(step, chosen.includes(step) ? -1 : chosen.length);
      announce(step);
      (neighbour ?? button).focus({ preventScroll: event.detail > 0 });
    });
    button.addEventListener("keydown", (event) => {
      const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      const position = chosen.indexOf(step);
      if (position < 0)
        return (way < 0 ? item.previousElementSibling : item.nextElementSibling)?.querySelector("button")?.focus();
      put(step, Math.min(Math.max(position + way, 0), chosen.length - 1));
      announce(step);
      button.focus();
    });
  }
  draw();

  const lists = el("div", { class: "qk-steps" }, el("div", {}, small("Steps"), pool), zone);
  const legend = el("legend", {}, label);
  return {
    element: el("fieldset", { class: "qk-field", "aria-describedby": describedBy }, legend, lists, help, spoken),
    show(text) {
      chosen = stepsIn(part, text);
      draw();
    },
    focus: () => lists.querySelector("button")?.focus(),
  };
}

/** @param {Part} part @param {string} text */
export function given(part, text) {
  const steps = stepsIn(part, text).map((at) => el("li", {}, prose(part.labels[at], "span")));
  return steps.length ? el("div", { class: "qk-prose" }, el("ol", {}, ...steps)) : null;
}
