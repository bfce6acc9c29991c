// A stretch of an axis, with a handle at each end and one in the middle that moves it whole.

import { Axis, typed } from "./axis.js";
import { along, box, line, nearest } from "./tool.js";

/** @import {DrawnInput, Point, Tool} from "./tool.js" */

const LEVELS = { own: 0.14, truth: 0.26 }; // of the way across the plot, so that the two bars never hide each other
const GRAB = 24; // pixels round a handle, within which a press takes hold of it
const TAP = 5; // pixels that a tap may wander before it is a drag
const [LOW, MIDDLE, HIGH] = [0, 1, 2];

/** @param {DrawnInput} input @returns {Tool} */
export function span(input) {
  const axis = new Axis(input);
  const name = input.axis;
  /** @param {number[]} ends */
  const grips = ([low, high]) => [low, axis.between(low, high, 0.5), high];

  /** @param {number} fixed @param {number} moving */
  function stretched(fixed, moving) {
    const [stays, moves] = [axis.snapped(fixed), axis.snapped(moving)];
    return moves < stays ? { drawing: [moves, stays], handle: LOW } : { drawing: [stays, moves], handle: HIGH };
  }

  /** @param {number[]} ends @param {number} share */
  function shifted(ends, share) {
    const room = Math.min(Math.max(share, -axis.share(ends[0])), 1 - axis.share(ends[1]));
    return ends.map((end) => axis.snapped(axis.moved(end, room)));
  }

  return {
    hint: "Drag across the figure, or move the handles.",
    text: (ends) => `[${ends.map(typed).join(", ")}]`,
    handles: (ends, scales) =>
      grips(ends).map((value, at) => ({
        ...along(scales, name, value, LEVELS.own),
        label: ["Lower end of your span", "Centre of your span", "Upper end of your span"][at],
        value: axis.rounded(value),
        low: axis.low,
        high: axis.high,
        quiet: at === MIDDLE,
      })),
    shapes: (ends, scales, whose) => [
      ...(whose === "own" ? [box("fill", along(scales, name, ends[0], 0), along(scales, name, ends[1], 1))] : []),
      ...ends.map((end) => line("edge", along(scales, name, end, 0), along(scales, name, end, 1))),
      line("stroke bar", ...ends.map((end) => along(scales, name, end, LEVELS[whose]))),
    ],
    faint: (ends, scales, rank) => [line("stroke", ...ends.map((end) => along(scales, name, end, 0.04 + 0.92 * rank)))],
    gap: (own, truth, scales) =>
      own.map((end, at) =>
        box("fill solid", along(scales, name, end, LEVELS.own), along(scales, name, truth[at], LEVELS.truth)),
      ),
    grab(ends, scales, from) {
      /** @param {Point} point */
      const valueAt = (point) => scales.value(name, point[name]);
      const points = grips(ends).map((value) => along(scales, name, value, LEVELS.own));
      // An end can be taken anywhere along its edge, and the middle only by its handle.
      const distances = points.map((point, at) =>
        at === MIDDLE ? Math.hypot(point.x - from.x, point.y - from.y) : Math.abs(point[name] - from[name]),
      );
      const held = Math.min(...distances) <= GRAB ? nearest(distances) : undefined;
      const further = ends[distances[LOW] < distances[HIGH] ? 1 : 0];
      let swept = false;
      return (to) => {
        const share = axis.share(valueAt(to)) - axis.share(valueAt(from));
        if (held === MIDDLE) return { drawing: shifted(ends, share), handle: MIDDLE };
        swept ||= held === undefined && Math.abs(to[name] - from[name]) > TAP;
        return stretched(swept ? valueAt(from) : further, valueAt(to));
      };
    },
    nudge([low, high], handle, share) {
      if (handle === MIDDLE) return shifted([low, high], share);
      const moved = axis.snapped(axis.moved(handle === LOW ? low : high, share));
      return handle === LOW ? [Math.min(moved, high), high] : [low, Math.max(moved, low)];
    },
  };
}
