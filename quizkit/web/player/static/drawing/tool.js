// What each of the four drawn inputs offers to the pad, and the pieces that they draw with.

/**
 * @typedef {object} DrawnInput How the server describes a drawn answer. It says nothing of the key.
 * @property {string} kind
 * @property {"x" | "y"} axis
 * @property {number[]} range
 * @property {boolean} log
 * @property {(number | string)[]} start
 * @property {(number | string)[]} [x] The place of each bar, or of each of a curve's heights.
 * @property {(number | string)[]} [among] The only places that a position can take.
 * @property {number[] | null} [around] The middle of each band.
 * @property {number} [given] How many of a curve's first heights are fixed.
 *
 * @typedef {{x: number, y: number}} Point In pixels, from the plot's top left corner.
 *
 * @typedef {object} Scales Turns the figure's units into pixels, and back.
 * @property {number} width
 * @property {number} height
 * @property {(axis: "x" | "y", value: number | string) => number} pixel
 * @property {(axis: "x" | "y", pixel: number) => number} value
 *
 * @typedef {Point & {label: string, value: number, low: number, high: number, quiet?: boolean}} Handle
 * @typedef {"own" | "truth"} Whose
 * @typedef {[tag: string, attributes: Record<string, string | number>]} Shape
 *
 * @typedef {object} Tool A drawing is a list of numbers. A tool never changes one that it is given.
 * @property {(drawing: number[]) => string} text
 * @property {(drawing: number[], scales: Scales) => Handle[]} handles
 * @property {(drawing: number[], scales: Scales, whose: Whose) => Shape[]} shapes
 * @property {(own: number[], truth: number[], scales: Scales) => Shape[]} gap
 * @property {(drawing: number[], scales: Scales, from: Point) => (to: Point) => Move} grab Begins a stroke of the pointer.
 * @property {(drawing: number[], handle: number, share: number) => number[]} nudge Moves a handle along the axis.
 * @property {(drawing: number[], scales: Scales, rank: number) => Shape[]} [faint] As one of many, which are in order
 *   of `rank`, from 0 to 1. By default it has the shapes of the truth.
 * @property {string} hint
 * @property {(drawn: boolean) => void} [reset] The drawing was typed, or cleared.
 * @property {boolean} [walks] The left and right keys choose a handle, and the handles are one stop for Tab.
 *
 * @typedef {{drawing: number[], handle: number}} Move
 */

/** @param {string} style Its classes in drawing.css. @param {...Point} points @returns {Shape} */
export function line(style, ...points) {
  return ["polyline", { class: style, points: points.map(({ x, y }) => `${x},${y}`).join(" ") }];
}

/** @param {string} style @param {Point} corner @param {Point} opposite @returns {Shape} */
export function box(style, corner, opposite) {
  const [x, y] = [Math.min(corner.x, opposite.x), Math.min(corner.y, opposite.y)];
  const [width, height] = [Math.abs(corner.x - opposite.x), Math.abs(corner.y - opposite.y)];
  return ["rect", { class: style, x, y, width, height }];
}

/**
 * The point at a value on one axis, and a share of the way across the other.
 * @param {Scales} scales @param {"x" | "y"} axis @param {number} value @param {number} across @returns {Point}
 */
export function along(scales, axis, value, across) {
  const pixel = scales.pixel(axis, value);
  return axis === "x" ? { x: pixel, y: across * scales.height } : { x: across * scales.width, y: pixel };
}

/** An even scatter from 0 to 1, which is the same each time. @param {number} rank */
export const scattered = (rank) => (Math.sin(rank * 9973) * 43758 + 43758) % 1;

/** Where the smallest of these is. @param {number[]} distances */
export function nearest(distances) {
  return distances.indexOf(Math.min(...distances));
}
