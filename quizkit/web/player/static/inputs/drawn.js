// An answer that is drawn on the question's figure. Its numbers are in a text box too, and each follows the other.

import { el } from "../dom.js";
import { padOf } from "../drawing/pad.js";
import * as typed from "./text.js";

/** @import {Input, Setup} from "./index.js" */

const LONGEST = 60; // characters of a drawing that are worth quoting

/** @param {Setup} setup @returns {Input} */
export function create(setup) {
  const box = typed.create(setup);
  if (!setup.plot) return box;
  const pad = padOf(setup.plot, setup.part.input);
  let shown = ""; // the text that the pad stands for
  let [stroking, closed] = [false, false];
  pad.show(null);
  pad.edit((text, done) => {
    shown = text;
    box.show(text);
    stroking = !done;
    if (done) setup.onChange(text);
  });
  return {
    ...box,
    read(text, reading) {
      const empty = !text.trim();
      if (stroking || closed || text === shown || !(empty || reading?.drawing.length)) return;
      shown = text;
      pad.show(empty || !reading ? null : reading.drawing);
    },
    close() {
      closed = true;
      pad.edit(null);
    },
  };
}

/** The figure shows the drawing, so a long text is folded away. @param {unknown} _ @param {string} text */
export function given(_, text) {
  if (text.length <= LONGEST) return null;
  return el("details", { class: "qk-sketch" }, el("summary", {}, "a sketch"), el("code", {}, text));
}
