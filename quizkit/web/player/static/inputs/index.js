// One module for each kind of input. Whatever its form, an input gives and takes plain text.

import * as choice from "./choice.js";
import * as drawn from "./drawn.js";
import * as matrix from "./matrix.js";
import * as ordering from "./ordering.js";
import * as selectAll from "./select-all.js";
import * as text from "./text.js";

/** @import {Plot} from "../plot.js" */
/** @import {Part, Reading} from "../types.js" */

/**
 * @typedef {object} Setup What an input is made from.
 * @property {Part} part
 * @property {string} label "Your answer", or "Your answer to (a)".
 * @property {string} describedBy The id of the line under the input.
 * @property {Plot | null} plot The question's figure.
 * @property {(text: string) => void} onChange
 */

/**
 * @typedef {object} Input
 * @property {HTMLElement} element
 * @property {(text: string) => void} show Called only with text that the input did not itself give.
 * @property {() => void} focus
 * @property {(text: string, reading: Reading | null) => void} [read] Told of the present text, and of its reading.
 * @property {() => void} [close] The task can no longer be answered.
 */

/**
 * @typedef {object} Kind
 * @property {(setup: Setup) => Input} create
 * @property {(part: Part, text: string) => HTMLElement | null} [given] An answer that was submitted, as it was
 *   entered. Without this, or if it gives null, the text is quoted.
 */

/** @type {Record<string, Kind>} */
const KINDS = {
  position: drawn,
  span: drawn,
  heights: drawn,
  curve: drawn,
  text,
  matrix,
  ordering,
  choice,
  "select-all": selectAll,
};

/** Any answer can be typed, so that is the input for a kind that has no module. @param {Part} part */
export const kindOf = (part) => KINDS[part.input.kind] ?? KINDS.text;
