// A question's pictures and data sets.

import { address } from "./address.js";
import { alarm, button, el, fill, row, small, stack } from "./dom.js";

/** @import {CardFile, Source} from "./types.js" */

/** @param {CardFile} file @param {string} src */
function picture(file, src) {
  const holder = stack();
  const load = () => {
    const image = el("img", { class: "qk-picture", src, alt: file.description });
    image.addEventListener("error", () =>
      fill(holder, alarm("warning", "The picture did not load.", file.description), row(button("Load it again", load))),
    );
    fill(holder, image);
  };
  load();
  return holder;
}

/** @param {CardFile} file @param {string} href */
function dataSet(file, href) {
  const link = el("a", { href, download: file.name }, `Download ${file.name}`);
  return el("div", { class: "qk-part" }, row(link), small(`${file.description}.`));
}

/** @param {CardFile} file @param {Source} source The server gives a file only to those who may see its card. */
export function attached(file, source) {
  const url = address(`/_player/files/${file.digest}`, source);
  return file.kind === "picture" ? picture(file, url) : dataSet(file, url);
}
