// A grid of boxes, whose text is `[[a, b], [c, d]]`, or else one box in which to type the whole matrix.

import { el, row } from "../dom.js";
import { AS_TYPED } from "./text.js";

/** @param {string[][]} cells */
function joined(cells) {
  return cells.flat().some((cell) => cell.trim()) ? `[${cells.map((each) => `[${each.join(", ")}]`).join(", ")}]` : "";
}

/**
 * The cells of a plainly written matrix of this shape. Anything else is left for the server to read.
 * @param {string} text @param {number} rows @param {number} columns
 */
function cellsOf(text, rows, columns) {
  const lines = text.replace(/^\s*\[\s*\[?|\]?\s*\]\s*$|[\r\n]+$/g, "").split(/\]\s*[,;]?\s*\[|;\s*|\r\n?|\n/);
  const cells = lines.map((line) => {
    const splits = [line.split("\t"), line.split(", "), line.trim().split(/ +/), line.split(",")];
    return splits.find((split) => split.length === columns) ?? [];
  });
  const isWhole = (/** @type {string} */ cell) =>
    !/[[\]&\t]/.test(cell) && cell.split("(").length === cell.split(")").length;
  return cells.length === rows && cells.every((each) => each.length && each.every(isWhole)) ? cells : null;
}

/** @type {import("./index.js").Kind["create"]} */
export function create({ part, label, describedBy, onChange }) {
  const { rows, columns } = part.input;
  const common = { "aria-describedby": describedBy, ...AS_TYPED };
  const boxes = Array.from({ length: rows }, (_, r) =>
    Array.from({ length: columns }, (_, c) =>
      el("input", { type: "text", "aria-label": `Row ${r + 1}, column ${c + 1}`, ...common }),
    ),
  );
  const cells = boxes.flat();
  const grid = el("div", { class: "qk-matrix" }, el("div", {}, ...cells));
  grid.style.setProperty("--columns", columns);
  const legend = el("legend", {}, label);
  const whole = el("textarea", { rows: Math.max(2, rows), "aria-label": label, ...common });
  const toggle = el("button", { type: "button", class: "plain" });

  const gridText = () => joined(boxes.map((each) => each.map((box) => box.value)));
  const focus = () => (grid.hidden ? whole : (cells.find((box) => !box.value) ?? cells[0])).focus();

  /** @param {boolean} typing */
  function use(typing) {
    [grid.hidden, whole.hidden] = [typing, !typing];
    toggle.textContent = typing ? "Use the grid" : "Type it instead";
  }

  /** @param {string[][]} values @param {number} top @param {number} left */
  function put(values, top = 0, left = 0) {
    for (const [r, each] of values.entries())
      for (const [c, value] of each.entries()) boxes[top + r][left + c].value = value;
  }

  function gridChanged() {
    whole.value = gridText();
    onChange(whole.value);
  }

  /** Several cells go in from the box that has the focus. @param {ClipboardEvent} event @param {number} r @param {number} c */
  function paste(event, r, c) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\r\n;]|^\[.*[, ]|\\begin/.test(text.trim())) return;
    event.preventDefault();
    const all = cellsOf(text, rows, columns);
    const block = text
      .trim()
      .split(/\r\n?|\n/)
      .map((line) => line.split("\t"));
    const fits = !/[[;\\ ]/.test(text) && r + block.length <= rows && block.every((each) => c + each.length <= columns);
    if (all) put(all);
    else if (fits) put(block, r, c);
    if (all || fits) return gridChanged();
    whole.value = text;
    use(true);
    focus();
    onChange(whole.value);
  }

  /** Up and down change row, and Enter goes on to an empty box if there is one. @param {KeyboardEvent} event @param {number} r @param {number} c */
  function move(event, r, c) {
    const empty = [...cells.slice(r * columns + c + 1), ...cells].find((box) => !box.value);
    const to = { ArrowUp: boxes[r - 1]?.[c], ArrowDown: boxes[r + 1]?.[c], Enter: empty }[event.key];
    if (!to || event.isComposing) return;
    event.preventDefault();
    to.focus();
  }

  for (const [at, box] of cells.entries()) {
    const [r, c] = [Math.floor(at / columns), at % columns];
    box.addEventListener("input", gridChanged);
    box.addEventListener("paste", (event) => paste(event, r, c));
    box.addEventListener("keydown", (event) => move(event, r, c));
  }
  whole.addEventListener("input", () => onChange(whole.value));
  toggle.addEventListener("click", () => {
    // What shows is what counts. Typed text that fits no grid stays in its box until the grid is changed.
    const typing = !grid.hidden;
    if (!typing) put(cellsOf(whole.value, rows, columns) ?? []);
    use(typing);
    focus();
    onChange(typing ? whole.value : gridText());
  });
  use(false);

  return {
    element: el("fieldset", { class: "qk-field qk-entries" }, legend, grid, whole, row(toggle)),
    show(text) {
      whole.value = text;
      for (const box of cells) box.value = "";
      put(cellsOf(text, rows, columns) ?? []);
      use(gridText() !== text);
    },
    focus,
  };
}
