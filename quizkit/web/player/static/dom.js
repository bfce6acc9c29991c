// Small pieces of page. A string among an element's children is always text, never markup.

import { Failure } from "./api.js";
import { whileBusy } from "./jobs.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {[key: unknown, make: () => Element]} Keyed */
/** @typedef {"info" | "good" | "bad" | "warning"} Tone */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes One that is false or undefined is left out.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Element | string)} children */
export function svg(tag, attributes, ...children) {
  const element = /** @type {SVGElement} */ (document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Element} parent @param {...Child} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** A column of things with room between them. @param {...Child} children */
export const stack = (...children) => el("div", { class: "qk-stack" }, ...children);

/** A row of buttons and links. @param {...Child} children */
export const row = (...children) => el("div", { class: "qk-actions" }, ...children);

/** @param {...Child} children */
export const small = (...children) => el("p", { class: "qk-text qk-small" }, ...children);

/** @param {string} text */
export const title = (text) => el("h1", { class: "qk-text", tabindex: -1 }, text);

/** @param {string} text */
export const heading = (text) => el("h2", { class: "qk-text" }, text);

/** A coloured note that begins with `lead` in bold. @param {Tone} tone @param {string} lead @param {...Child} rest */
export function note(tone, lead, ...rest) {
  const pieces = [lead && el("strong", {}, lead), ...rest].filter(Boolean).flatMap((piece) => [" ", piece]);
  return el("div", { class: `qk-text qk-note ${tone}` }, ...pieces.slice(1));
}

/** A note that a screen reader speaks at once. @param {Parameters<typeof note>} words */
export function alarm(...words) {
  const element = note(...words);
  element.setAttribute("role", "alert");
  return element;
}

/** Says why a request failed. Any other error is thrown again. @param {string} lead @param {unknown} error @param {string} more */
export function failed(lead, error, more = "") {
  if (!(error instanceof Failure)) throw error;
  const signIn = error.status === 401 && el("a", { href: "/account/sign-in", target: "_blank" }, "Sign in again.");
  return alarm("bad", lead, error.message, signIn, more);
}

/** Tiles, each a label and its value. @param {[string, string][]} pairs */
export function numbers(pairs) {
  const tiles = pairs.map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value)));
  return el("dl", { class: "qk-figures" }, ...tiles);
}

/**
 * A button that acts once for a double click, and not again until `act` has ended.
 * It is never `disabled`, which would take the focus from it.
 * @param {string} label
 * @param {() => unknown} act
 * @param {"primary" | "plain" | ""} look
 */
export function button(label, act, look = "") {
  const element = el("button", { type: "button", class: look || undefined }, label);
  element.addEventListener("click", async (event) => {
    if (event.detail > 1 || element.ariaDisabled) return;
    element.ariaDisabled = "true";
    try {
      await whileBusy(async () => act());
    } finally {
      element.ariaDisabled = null;
    }
  });
  return element;
}

/** A quiet button that shows or hides what `make` gives. @param {string} label @param {() => HTMLElement} make */
export function disclosure(label, make) {
  const panel = el("div", { class: "qk-box", hidden: true });
  const toggle = button(
    label,
    () => {
      if (!panel.children.length) panel.append(make());
      panel.hidden = !panel.hidden;
      toggle.ariaExpanded = String(!panel.hidden);
    },
    "plain",
  );
  toggle.ariaExpanded = "false";
  return stack(row(toggle), panel);
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Give `parent` one child for each entry. A child whose key is unchanged stays as it is, with its focus and its state,
 * and a screen reader is told only of what is new.
 * @param {Element} parent
 * @param {(Keyed | false | null | undefined | "")[]} entries
 */
export function fillKeyed(parent, entries) {
  const wanted = new Map(entries.flatMap((entry) => (entry ? [[JSON.stringify(entry[0]), entry[1]]] : [])));
  for (const child of [...parent.children]) if (!wanted.has(keys.get(child) ?? "")) child.remove();
  const present = new Map([...parent.children].map((child) => [keys.get(child), child]));
  [...wanted].forEach(([key, make], at) => {
    const child = present.get(key) ?? make();
    keys.set(child, key);
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/** Put a new screen's content in `root`, at its top, with the focus on its title. @param {HTMLElement} root @param {...Child} children */
export function newScreen(root, ...children) {
  fill(root, ...children);
  root.closest("[data-testid=stMain]")?.scrollTo(0, 0);
  root.querySelector("h1")?.focus({ preventScroll: true });
}

let ids = 0;

export const newId = () => `qk-${++ids}`;

/** "(a)" for the first of several parts, and nothing for an only part. @param {unknown[]} parts @param {number} at */
export function partName(parts, at) {
  return parts.length > 1 ? `(${String.fromCharCode(97 + (at % 26)).repeat(Math.floor(at / 26) + 1)})` : "";
}
