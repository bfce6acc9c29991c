// One option of several. The text is the option itself.

import { chosen, tickBoxes } from "./options.js";

/** @type {import("./index.js").Kind["create"]} */
export const create = (setup) =>
  tickBoxes(
    setup,
    "radio",
    ([option]) => option,
    (text) => [text],
  );

/** @type {import("./index.js").Kind["given"]} */
export const given = (part, text) => chosen(part, [text]);
