// The address bar. The player reads it itself: Streamlit's copy goes stale, since moving on runs no script.

import { el } from "./dom.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/** @param {string} name */
export const param = (name) => new URLSearchParams(location.search).get(name) || undefined;

/** A whole number from the address, if it is one that could be an id. @param {string} name */
export const numberParam = (name) => (/^\d{1,9}$/.test(param(name) ?? "") ? Number(param(name)) : undefined);

/** @param {string} path @param {Query} query A value that is null or undefined is left out. */
export function address(path, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/**
 * Show where the player now is.
 * @param {Query} query
 * @param {boolean} addToHistory Whether Back should return to the address before.
 */
export function setAddress(query, addToHistory) {
  const next = address(location.pathname, query);
  if (addToHistory && next !== location.pathname + location.search) history.pushState({}, "", next);
  else history.replaceState({}, "", next);
  dispatchEvent(new Event("quizkit:moved"));
}

/** Go to another page, without loading Streamlit again if it is connected. @param {string} to */
export function go(to) {
  if (!document.querySelector("[data-test-connection-state=CONNECTED]")) return location.assign(to);
  history.pushState({}, "", to);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {string} label @param {string} to */
export function link(label, to, primary = false) {
  const element = el("a", { href: to, class: primary && "primary" }, label);
  element.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (event.detail <= 1) go(to);
  });
  return element;
}

/** @param {boolean} preview Staff who preview a quiz came from the builder. */
export const backToQuizzes = (preview) =>
  link("Back to quizzes", preview ? address("/quiz-builder", { class: param("class") }) : "/quizzes");
