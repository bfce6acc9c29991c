// Keeping a figure's axes still while its marks move, so that the movement can be seen.

/** @import {Spec} from "./types.js" */

const FIELDS = { x: ["x", "right"], y: ["y", "low", "high", "base"] };
const LEAST_SHARE = 0.3; // of an axis that the marks may fill before it is fitted to them again

/** @param {Spec} spec @param {"x" | "y"} side @returns {Spec[]} */
const encodings = (spec, side) => spec.layer.flatMap((/** @type {Spec} */ layer) => layer.encoding[side] ?? []);

/** The range that the figure would give this axis by itself. @param {Spec} spec @param {"x" | "y"} side */
function extent(spec, side) {
  const { domain, type } = encodings(spec, side)[0].scale;
  if (domain) return domain;
  const columns = spec.layer.flatMap((/** @type {Spec} */ layer) => layer.data.values);
  const values = columns
    .flatMap((/** @type {Spec} */ each) => FIELDS[side].flatMap((field) => each[field] ?? []))
    .filter((/** @type {number | null} */ value) => value !== null && (type !== "log" || value > 0));
  return [Math.min(...values), Math.max(...values)];
}

/**
 * Whether the marks lie within an axis, and fill enough of it.
 * @param {Spec} spec @param {"x" | "y"} side @param {any} scale Vega's, as it is now drawn.
 */
function suits(spec, side, scale) {
  const [low, high] = extent(spec, side)
    .map(scale)
    .sort((/** @type {number} */ a, /** @type {number} */ b) => a - b);
  const [start, end] = [...scale.range()].sort((a, b) => a - b);
  return low >= start - 1 && high <= end + 1 && high - low >= LEAST_SHARE * (end - start);
}

/**
 * `next` on the axes that `shown` has in `view`. After a drag, an axis that no longer suits its marks is fitted again.
 * @param {Spec} next
 * @param {Spec} shown
 * @param {any} view
 * @param {boolean} dragging
 */
export function onSameAxes(next, shown, view, dragging) {
  const held = structuredClone(next);
  for (const side of /** @type {const} */ (["x", "y"])) {
    const [before] = encodings(shown, side);
    const [after] = encodings(next, side);
    const alike =
      before?.type === "quantitative" && before.type === after?.type && before.scale.type === after.scale.type;
    if (!alike || !(dragging || (before.title === after.title && suits(next, side, view.scale(side))))) continue;
    const scale = { ...before.scale, domain: view.scale(side).domain(), nice: false, zero: false, padding: 0 };
    for (const encoding of encodings(held, side)) Object.assign(encoding, { scale, axis: before.axis });
  }
  return held;
}
