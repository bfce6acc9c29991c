// What the inputs with options share.

import { el, newId } from "../dom.js";
import { prose } from "../prose.js";

/** @import {Input, Setup} from "./index.js" */

/**
 * @param {Setup} setup
 * @param {"radio" | "checkbox"} type
 * @param {(ticked: string[]) => string} toText
 * @param {(text: string) => string[]} fromText
 * @returns {Input}
 */
export function tickBoxes({ part, label, describedBy, onChange }, type, toText, fromText) {
  const [name, options] = [newId(), part.input.options ?? []];
  const boxes = options.map(() => el("input", { type, name }));
  const rows = boxes.map((box, at) => el("label", { class: "qk-option" }, box, prose(part.labels[at], "span")));
  const element = el(
    "fieldset",
    { class: "qk-field", "aria-describedby": describedBy },
    el("legend", {}, label),
    ...rows,
  );
  element.addEventListener("change", () => onChange(toText(options.filter((_, at) => boxes[at].checked))));
  return {
    element,
    show(text) {
      for (const [at, box] of boxes.entries()) box.checked = fromText(text).includes(options[at]);
    },
    focus: () => (boxes.find((box) => box.checked) ?? boxes[0]).focus(),
  };
}

/** The options that were ticked, typeset, or null if there are none. @param {import("../types.js").Part} part @param {string[]} ticked */
export function chosen(part, ticked) {
  const labels = part.labels.filter((_, at) => ticked.includes(part.input.options?.[at] ?? ""));
  return labels.length ? prose(labels.join("; "), "span") : null;
}

/** As OptionsAnswer.join writes them: `a; b`, with quotes where one could be misread. @param {string[]} ticked */
export function join(ticked) {
  return ticked.map((each) => (/^\s|\s$|[;"\r\n]/.test(each) ? `"${each.replaceAll('"', '""')}"` : each)).join("; ");
}

/** @param {string} text */
export function split(text) {
  const pieces = text.matchAll(/ *(?:"((?:[^"]|"")*)"|([^;]+));?/g);
  return [...pieces].map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain);
}
