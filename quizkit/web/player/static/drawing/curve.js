// A line through a height at each place. Heights that have not been set follow those that have, so a few are enough.

import { Axis, parsed, spoken, typed } from "./axis.js";
import { line, nearest } from "./tool.js";

/** @import {DrawnInput, Scales, Tool} from "./tool.js" */

const FEW = 9; // more handles than this are shown only when in use

/** @param {DrawnInput} input @returns {Tool} */
export function curve(input) {
  const axis = new Axis(input);
  const places = parsed(input.x ?? []);
  const given = input.given ?? 0;
  const all = places.map((_, at) => at);
  const free = all.slice(given);
  let set = new Set(all.slice(0, given));
  /** Where each place is across the plot, which only the plot knows. @type {number[]} */
  let across = all;

  /** @param {number[]} drawing @param {Scales} scales */
  function points(drawing, scales) {
    across = places.map((place) => scales.pixel("x", place));
    return drawing.map((value, at) => ({ x: across[at], y: scales.pixel("y", value) }));
  }

  /** The drawing with these heights set, and straight lines between all that are.
   * @param {number[]} drawing @param {[number, number][]} changes */
  function joined(drawing, changes) {
    const heights = [...drawing];
    for (const [at, value] of changes) {
      heights[at] = axis.snapped(value);
      set.add(at);
    }
    const known = all.filter((at) => set.has(at));
    return heights.map((value, at) => {
      const [left, right] = [known.filter((each) => each <= at).pop(), known.find((each) => each >= at)];
      if (left === undefined || right === undefined || left === right) return heights[left ?? right ?? at] ?? value;
      return axis.between(heights[left], heights[right], (across[at] - across[left]) / (across[right] - across[left]));
    });
  }

  return {
    hint: free.length > 1 ? "Sketch across the figure, or tap a few points." : "Drag the end of the line.",
    walks: free.length > 1,
    reset(drawn) {
      set = new Set(drawn ? all : all.slice(0, given));
    },
    text: (drawing) =>
      all
        .filter((at) => set.has(at) || at === 0 || at === places.length - 1)
        .map((at) => `(${typed(places[at])}, ${typed(drawing[at])})`)
        .join(", "),
    handles(drawing, scales) {
      const where = points(drawing, scales);
      return free.map((at) => ({
        ...where[at],
        label: `Height of your curve at ${spoken(Number(places[at].toPrecision(3)))}`,
        value: axis.rounded(drawing[at]),
        low: axis.low,
        high: axis.high,
        quiet: free.length > FEW,
      }));
    },
    shapes: (drawing, scales) => [line("stroke", ...points(drawing, scales))],
    gap: (own, truth, scales) => [line("fill", ...points(own, scales), ...points(truth, scales).reverse())],
    grab(first, scales, from) {
      let [drawing, last] = [first, from];
      return (to) => {
        const closest = free[nearest(free.map((at) => Math.abs(across[at] - to.x)))];
        // A quick stroke skips places, which take their heights from the path that it took.
        const passed = free.filter((at) => (across[at] - last.x) * (across[at] - to.x) < 0);
        /** @param {number} at */
        const onPath = (at) => last.y + ((to.y - last.y) * (across[at] - last.x)) / (to.x - last.x);
        /** @type {[number, number][]} */
        const changes = passed.map((at) => [at, scales.value("y", onPath(at))]);
        // The nearest place follows the pointer, unless the stroke has just gone by it.
        const behind = (across[closest] - to.x) * (to.x - last.x) < 0 && set.has(closest) && free.length > 1;
        if (!behind && !passed.includes(closest)) changes.push([closest, scales.value("y", to.y)]);
        [drawing, last] = [joined(drawing, changes), to];
        return { drawing, handle: closest - given };
      };
    },
    nudge: (drawing, handle, share) => joined(drawing, [[handle + given, axis.moved(drawing[handle + given], share)]]),
  };
}
