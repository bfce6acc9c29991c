// A box to type in, with any unit beside it.

import { el, newId } from "../dom.js";

export const AS_TYPED = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {import("./index.js").Setup} setup @returns {import("./index.js").Input} */
export function create({ part, label, describedBy, onChange }) {
  const box = el("input", { id: newId(), type: "text", "aria-describedby": describedBy, ...AS_TYPED });
  box.addEventListener("input", () => onChange(box.value));
  const unit = part.input.unit && el("span", { "aria-hidden": "true" }, part.input.unit); // the instruction names it too
  const line = unit ? el("div", { class: "qk-with-unit" }, box, unit) : box;
  return {
    element: el("div", { class: "qk-field" }, el("label", { for: box.id }, label), line),
    show: (text) => (box.value = text),
    focus: () => box.focus(),
  };
}
