// What the inputs with options to tick share.

import { el, newId } from "../dom.js";
import { prose } from "../prose.js";

/** @import {Input, Wanted} from "./index.js" */

/**
 * @param {Wanted} wanted
 * @param {"radio" | "checkbox"} type
 * @param {(ticked: string[]) => string} join
 * @param {(text: string) => string[]} split
 * @returns {Input}
 */
export function tickBoxes({ part, label, describedBy, onChange }, type, join, split) {
  const [name, options] = [newId(), part.input.options ?? []];
  const boxes = options.map(() => el("input", { type, name }));
  const rows = boxes.map((box, at) => el("label", { class: "qk-option" }, box, prose(part.labels[at], "span")));
  const element = el(
    "fieldset",
    { class: "qk-field", "aria-describedby": describedBy },
    el("legend", {}, label),
    ...rows,
  );
  element.addEventListener("change", () => onChange(join(options.filter((_, at) => boxes[at].checked))));
  return {
    element,
    show(text) {
      for (const [at, box] of boxes.entries()) box.checked = split(text).includes(options[at]);
    },
    focus: () => (boxes.find((box) => box.checked) ?? boxes[0]).focus(),
  };
}

/** The options that were ticked, typeset, or null if there are none. @param {import("../types.js").Part} part @param {string[]} ticked */
export function chosen(part, ticked) {
  const labels = part.labels.filter((_, at) => ticked.includes(part.input.options?.[at] ?? ""));
  return labels.length ? prose(labels.join("; "), "span") : null;
}
