// An author's text on the page, with its formulas typeset.

import { el } from "./dom.js";
import { typeset } from "./libraries.js";

/** @type {Record<string, string>} */
const NAMESPACES = { math: "http://www.w3.org/1998/Math/MathML", svg: "http://www.w3.org/2000/svg" };
/** @type {Record<string, string>} */
const ATTRIBUTES = { className: "class", ariaHidden: "aria-hidden", strokeWidth: "stroke-width" };

/** A node of the tree that `typeset` gives, as a node of the page. @param {any} node @param {string} namespace @returns {Node} */
function built(node, namespace) {
  if (node.type === "text") return new Text(node.value);
  const within = NAMESPACES[node.tagName] ?? namespace;
  const element = document.createElementNS(within, node.tagName);
  for (const [name, value] of Object.entries(node.properties)) {
    element.setAttribute(ATTRIBUTES[name] ?? name, [value].flat().join(" "));
  }
  element.append(...node.children.map((/** @type {any} */ child) => built(child, within)));
  return element;
}

/** @param {string} latex */
export function formula(latex, display = false) {
  return el("span", {}, ...typeset(latex, display).map((node) => built(node, "http://www.w3.org/1999/xhtml")));
}

/** A line could otherwise break between a formula and its full stop. @param {HTMLElement} inline */
function keepPunctuation(inline) {
  const after = inline.nextSibling;
  const punctuation = after instanceof Text && /^[.,;:?!)]+/.exec(after.data)?.[0];
  if (!punctuation) return;
  after.deleteData(0, punctuation.length);
  inline.append(punctuation);
  inline.style.whiteSpace = "nowrap";
}

/**
 * Only for HTML that the server rendered from an author's Markdown. A student's text never comes here.
 * @param {import("./types.js").Html} html
 * @param {"div" | "span"} tag A span for text that sits within a line.
 */
export function prose(html, tag = "div") {
  const element = el(tag, { class: "qk-prose" });
  element.innerHTML = html;
  for (const source of element.querySelectorAll(".math")) {
    const typesetOne = formula(source.textContent ?? "", source.tagName === "DIV");
    source.replaceWith(typesetOne);
    if (source.tagName !== "DIV") keepPunctuation(typesetOne);
  }
  for (const table of element.querySelectorAll("table")) {
    const frame = el("div", { class: "qk-prose-table" });
    table.replaceWith(frame);
    frame.append(table);
  }
  // What may scroll sideways must be reachable by keyboard.
  requestAnimationFrame(() => {
    for (const wide of element.querySelectorAll(".qk-prose-table, .katex-display")) {
      if (wide.scrollWidth > wide.clientWidth) wide.setAttribute("tabindex", "0");
    }
  });
  for (const anchor of element.querySelectorAll("a")) anchor.target = "_blank";
  return element;
}

/** `html` with `lead` in bold at the start of its first paragraph. @param {string} lead @param {string} html */
export function withLead(lead, html) {
  const element = prose(html);
  if (!lead) return element;
  if (element.firstElementChild?.tagName !== "P") element.prepend(el("p"));
  element.firstElementChild?.prepend(el("strong", {}, lead), " ");
  return element;
}
