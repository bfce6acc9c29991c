// One place on an axis.

import { Axis, parsed, typed } from "./axis.js";
import { along, box, line, nearest, scattered } from "./tool.js";

/** @import {DrawnInput, Scales, Tool} from "./tool.js" */

const GRIP = 0.16; // of the way across the plot, clear of most marks

/** @param {DrawnInput} input @returns {Tool} */
export function position(input) {
  const axis = new Axis(input);
  const among = parsed(input.among ?? []);
  /** @param {Scales} scales @param {number} value @param {number} across */
  const point = (scales, value, across) => along(scales, input.axis, axis.clipped(value), across);

  /** @param {number} value */
  function snapped(value) {
    if (!among.length) return axis.snapped(value);
    const share = axis.share(axis.clipped(value));
    return among[nearest(among.map((place) => Math.abs(axis.share(axis.clipped(place)) - share)))];
  }

  return {
    hint: "Drag the line, or tap a place.",
    text: ([value]) => typed(value),
    handles: ([value], scales) => [
      { ...point(scales, value, GRIP), label: "Your position", value, low: axis.low, high: axis.high },
    ],
    shapes: ([value], scales, whose) => [
      ...(whose === "own"
        ? among.map((place) => line("tick", point(scales, place, 0.96), point(scales, place, 1)))
        : []),
      line("stroke", point(scales, value, 0), point(scales, value, 1)),
    ],
    faint([value], scales, rank) {
      // Many may be at one value, where lines alone would not show how many.
      const { x, y } = point(scales, value, 0.08 + 0.84 * scattered(rank));
      return [
        line("tick", point(scales, value, 0), point(scales, value, 1)),
        ["circle", { class: "dot", cx: x, cy: y, r: 3.5 }],
      ];
    },
    gap: ([own], [truth], scales) => [
      box("fill solid", point(scales, own, GRIP - 0.02), point(scales, truth, GRIP + 0.02)),
    ],
    grab: (_, scales) => (to) => ({ drawing: [snapped(scales.value(input.axis, to[input.axis]))], handle: 0 }),
    nudge([value], _, share) {
      if (!among.length || Math.abs(share) >= 1) return [snapped(axis.moved(axis.clipped(value), share))];
      return [among[among.indexOf(value) + Math.sign(share)] ?? value];
    },
  };
}
