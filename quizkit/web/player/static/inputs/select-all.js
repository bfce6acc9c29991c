// Any number of options. The text is as SelectAll.join writes it: `a; b`, with quotes where one could be misread.

import { chosen, tickBoxes } from "./options.js";

/** @param {string[]} ticked */
function join(ticked) {
  return ticked.map((each) => (/^\s|\s$|[;"\r\n]/.test(each) ? `"${each.replaceAll('"', '""')}"` : each)).join("; ");
}

/** @param {string} text */
function split(text) {
  const pieces = text.matchAll(/ *(?:"((?:[^"]|"")*)"|([^;]+));?/g);
  return [...pieces].map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain);
}

/** @type {import("./index.js").Kind["create"]} */
export const create = (wanted) => tickBoxes(wanted, "checkbox", join, split);

/** @type {import("./index.js").Kind["given"]} */
export const given = (part, text) => chosen(part, split(text));
