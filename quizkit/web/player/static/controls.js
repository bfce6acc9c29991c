// An illustration's sliders and lists.

import { el, newId } from "./dom.js";
import { prose } from "./prose.js";

/** @import {Control} from "./types.js" */
/** @typedef {(value: string | number, dragging: boolean) => void} OnMove */

/** @param {number} value */
const written = (value) => value.toLocaleString("en", { maximumSignificantDigits: 7 }).replace("-", "−");

/** @param {Control} control @param {string} id @param {OnMove} onMove */
function list({ options = [], value }, id, onMove) {
  const choices = options.map((each) =>
    el("option", { value: each.value, selected: each.value === value }, each.label),
  );
  const select = el("select", { id }, ...choices);
  select.addEventListener("change", () => onMove(select.value, false));
  return [select];
}

/** @param {Control} control @param {string} id @param {OnMove} onMove */
function slider({ stops, range, value }, id, onMove) {
  const limits = stops ? { min: 0, max: stops.length - 1 } : range;
  const start = stops ? stops.findIndex((stop) => stop.value === value) : Number(value);
  const input = el("input", { id, type: "range", ...limits, value: start });
  const shown = el("span", { class: "qk-value", "aria-hidden": "true" });
  /** @param {number} at */
  const show = (at) => {
    shown.textContent = input.ariaValueText = stops ? stops[at].label : written(at);
    return stops ? stops[at].value : at;
  };
  show(start); // a variant's own value may lie between two steps
  input.addEventListener("input", () => onMove(show(input.valueAsNumber), true));
  input.addEventListener("change", () => onMove(show(input.valueAsNumber), false));
  return [shown, input];
}

/** @param {Control} control @param {OnMove} onMove */
export function controlOf(control, onMove) {
  const id = newId();
  const label = el("label", { for: id }, prose(control.label, "span"));
  return el("div", { class: "qk-control" }, label, ...(control.options ? list : slider)(control, id, onMove));
}
