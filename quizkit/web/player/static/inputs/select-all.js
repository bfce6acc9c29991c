// Any number of options. The text lists them, as `a; b`.

import { chosen, join, split, tickBoxes } from "./options.js";

/** @type {import("./index.js").Kind["create"]} */
export const create = (setup) => tickBoxes(setup, "checkbox", join, split);

/** @type {import("./index.js").Kind["given"]} */
export const given = (part, text) => chosen(part, split(text));
