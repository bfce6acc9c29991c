// A bar at each place or, where the input has middles `around`, a band that reaches as far below each as above it.

import { Axis, spoken, typed } from "./axis.js";
import { box, line, nearest } from "./tool.js";

/** @import {DrawnInput, Scales, Tool} from "./tool.js" */

const WIDEST = 17; // pixels either side of a bar's place

/** @param {DrawnInput} input @returns {Tool} */
export function heights(input) {
  const axis = new Axis(input);
  const places = input.x ?? [];
  const middles = input.around;
  const floor = axis.clipped(0);

  /** The least and the most that a bar can be. @param {number} at */
  const limits = (at) => (middles ? [0, Math.max(axis.high - middles[at], middles[at] - axis.low)] : input.range);

  /** @param {number[]} drawing @param {number} at @param {number} value */
  function set(drawing, at, value) {
    const [least, most] = limits(at);
    return drawing.map((old, each) => (each === at ? Math.min(Math.max(axis.rounded(value), least), most) : old));
  }

  /** A bar's moving ends, in pixels. @param {Scales} scales @param {number} value @param {number} at */
  function ends(scales, value, at) {
    const levels = middles ? [middles[at] + value, middles[at] - value] : [value];
    return levels.map((level) => scales.pixel("y", axis.clipped(level)));
  }

  /** @param {Scales} scales @param {number} at */
  function sides(scales, at) {
    const x = scales.pixel("x", places[at]);
    const half = Math.min(WIDEST, scales.width / places.length / 4, scales.width / 24);
    return [x - half, x + half];
  }

  return {
    hint: middles ? "Drag each handle in or out." : "Drag each bar up or down.",
    text: (drawing) => drawing.map(typed).join(", "),
    handles: (drawing, scales) =>
      drawing.map((value, at) => ({
        x: scales.pixel("x", places[at]),
        y: ends(scales, value, at)[0],
        label: `${middles ? "Reach of your band" : "Your height"} at ${spoken(places[at])}`,
        value,
        low: limits(at)[0],
        high: limits(at)[1],
      })),
    shapes: (drawing, scales, whose) =>
      drawing.flatMap((value, at) => {
        const [[left, right], levels] = [sides(scales, at), ends(scales, value, at)];
        const over = whose === "truth" ? 5 : 0; // so that it shows where the two agree
        const caps = levels.map((y) => line("stroke bar", { x: left - over, y }, { x: right + over, y }));
        const [top, bottom = scales.pixel("y", floor)] = levels;
        const bar = box("fill solid", { x: left, y: top }, { x: right, y: bottom });
        return whose === "own" ? [bar, ...caps] : caps;
      }),
    gap: (own, truth, scales) =>
      own.flatMap((value, at) => {
        const [[left, right], levels] = [sides(scales, at), ends(scales, truth[at], at)];
        return ends(scales, value, at).map((y, end) => box("fill solid", { x: left, y }, { x: right, y: levels[end] }));
      }),
    grab(drawing, scales, from) {
      const at = nearest(places.map((place) => Math.abs(scales.pixel("x", place) - from.x)));
      return (to) => {
        const level = axis.clipped(scales.value("y", to.y));
        return { drawing: set(drawing, at, middles ? Math.abs(level - middles[at]) : level), handle: at };
      };
    },
    nudge: (drawing, at, share) => set(drawing, at, axis.moved(drawing[at], share)),
  };
}
