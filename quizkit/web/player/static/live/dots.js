// A hall's numbers as stacked dots: one row for each ballot, on one axis.

import { svg } from "../dom.js";
import { spoken } from "../drawing/axis.js";

/** @import {Strip} from "./types.js" */

const EDGE = 22; // the margin at each end of the axis
const BIN = 18; // about the width of a stack
const [ABOVE, BELOW] = [22, 26]; // room for a row's words, and for the axis
const STRAYS = 0.04; // the share at each end that may be left off the axis, so that one wild guess cannot flatten it

/** Round steps across a range. @param {number} low @param {number} high */
function ticks(low, high, least = 0) {
  const power = 10 ** Math.floor(Math.log10((high - low) / 5));
  const step = Math.max(least, power * ([1, 2, 5].find((each) => (high - low) / (each * power) <= 6) ?? 10));
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.max(0, Math.min(8, Math.floor(high / step) - first + 1)) },
    (_, at) => (first + at) * step,
  );
}

/** The axis comes from the votes alone until there is a key. @param {number[]} sorted @param {number | null} key */
function axisFor(sorted, key) {
  const trim = sorted.length > 7 ? Math.ceil(sorted.length * STRAYS) : 0;
  const core = [sorted[trim], sorted.at(-1 - trim), key].filter((each) => typeof each === "number");
  const [least, most] = core.length ? [Math.min(...core), Math.max(...core)] : [0, 1];
  const log = least > 0 && most / least > 300;
  const to = log ? Math.log10 : (/** @type {number} */ value) => value;
  const extent = to(most) - to(least) || Math.abs(to(most)) || 1;
  const near = sorted.map(to).filter((each) => each >= to(least) - extent / 2 && each <= to(most) + extent / 2);
  const [low, high] = [Math.min(to(least), ...near) - extent / 20, Math.max(to(most), ...near) + extent / 20];
  return {
    share: (/** @type {number} */ value) => (log && value <= 0 ? -1 : (to(value) - low) / (high - low)),
    ticks: log ? ticks(low, high, 1).map((power) => 10 ** power) : ticks(low, high),
  };
}

/** @param {string} words @param {number} x @param {number} y */
const text = (words, x, y, style = "") => svg("text", { x, y, class: style }, words);

/** @param {number} value */
const written = (value) =>
  Math.abs(value) >= 1e6 ? value.toExponential(1).replace(/\.0|\+/g, "") : spoken(Number(value.toPrecision(4)));

/** @param {number[]} sorted */
const median = (sorted) => sorted[sorted.length >> 1];

/** One stack for each bin. @param {number[]} sorted @param {(value: number) => number} share @param {number} bins */
function stacked(sorted, share, bins) {
  /** @type {number[][]} */
  const stacks = Array.from({ length: bins }, () => []);
  for (const value of sorted) stacks[Math.floor(share(value) * bins)]?.push(value);
  // A stack stands at its median, so two from either side of a bin's edge could be drawn over each other.
  const middle = (/** @type {number[]} */ stack) => share(median(stack)) * bins;
  for (let at = 1; at < bins; at += 1) {
    if (middle(stacks[at]) - middle(stacks[at - 1]) < 0.7) stacks[at].unshift(...stacks[at - 1].splice(0));
  }
  return stacks;
}

/** @param {Strip} strip @param {string[]} names Of the ballots. @param {number} height Of each row. @param {number} width */
export function dots({ values, key }, names, height, width) {
  const bins = Math.floor((width - 2 * EDGE) / BIN);
  const across = (/** @type {number} */ share) => EDGE + share * (width - 2 * EDGE);
  const finite = values.map(
    (each) => /** @type {number[]} */ (each.filter((value) => value !== null && Math.abs(value) < 1e300)),
  );
  const axis = axisFor(
    finite.flat().sort((a, b) => a - b),
    key,
  );
  const rows = finite.map((each) => stacked(each, axis.share, bins));
  const [tallest, bin] = [Math.max(1, ...rows.flat().map((stack) => stack.length)), (width - 2 * EDGE) / bins];
  const abreast = [1, 2, 3, 4].find((count) => Math.ceil(tallest / count) * (bin / count) <= height) ?? 4;
  const size = bin / abreast;
  const rise = Math.min(size, height / Math.ceil(tallest / abreast));
  const pitch = height + 2 * ABOVE;
  const bottom = rows.length * pitch;

  const drawn = rows.map((stacks, row) => {
    const floor = (row + 1) * pitch;
    const heaps = stacks.flatMap((stack) => {
      if (!stack.length) return [];
      const wide = Math.min(abreast, stack.length);
      const x = across(axis.share(median(stack)));
      const heap = stack.map((_, at) => {
        const cx = x + ((at % abreast) - (wide - 1) / 2) * size;
        const cy = floor - size / 2 - 1 - Math.floor(at / abreast) * rise;
        return svg("circle", { cx, cy, r: size * 0.45 });
      });
      const top = floor - size - 5 - Math.floor((stack.length - 1) / abreast) * rise;
      return stack.length > 4 && stack.length * 3 >= tallest
        ? [...heap, text(String(stack.length), x, top, "count")]
        : heap;
    });
    const off = values[row].length - stacks.flat().length;
    return svg(
      "g",
      { class: `ballot-${rows.length - row}` },
      svg("line", { x1: 0, x2: width, y1: floor, y2: floor }),
      text(names[row], 0, floor - pitch + 19, "name"),
      text(off ? `${off} off scale` : "", width, floor - pitch + 19, "off"),
      ...heaps,
    );
  });
  const scale = axis.ticks
    .filter((_, at, all) => width / all.length > 70 || at % 2 === 0)
    .map((tick) => text(written(tick), across(axis.share(tick)), bottom + 19));
  const x = key === null ? 0 : across(axis.share(key));
  const truth = svg(
    "g",
    { class: "key" },
    svg("line", { x1: x, x2: x, y1: -4, y2: bottom }),
    text(`✓ ${written(key ?? 0)}`, x, -10),
  );
  const medians = finite.map(
    (each, row) => `${names[row]} ${each.length ? `median ${written(median(each))}` : "no numbers"}`,
  );
  const top = key === null ? 0 : -ABOVE - 6;
  const frame = {
    class: "qk-dots",
    role: "img",
    "aria-label": medians.join(". "),
    viewBox: `0 ${top} ${width} ${bottom + BELOW - top}`,
  };
  return svg("svg", frame, ...(key === null ? [] : [truth]), ...drawn, ...scale);
}
