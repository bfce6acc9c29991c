// A box to type in.

import { el, newId } from "../dom.js";

const AS_TYPED = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {import("./index.js").Wanted} wanted @returns {import("./index.js").Input} */
export function create({ label, describedBy, onChange }) {
  const box = el("input", { id: newId(), type: "text", "aria-describedby": describedBy, ...AS_TYPED });
  box.addEventListener("input", () => onChange(box.value));
  return {
    element: el("div", { class: "qk-field" }, el("label", { for: box.id }, label), box),
    show: (text) => (box.value = text),
    focus: () => box.focus(),
  };
}
