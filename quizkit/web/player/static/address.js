// The address bar. The player reads it itself: Streamlit's copy of the query goes stale, since our steps run no script.

import { el } from "./dom.js";

/** @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name) || undefined;

/** A whole number from the address, if it is one that could be an id. @param {string} name */
export const askedNumber = (name) => (/^\d{1,9}$/.test(asked(name) ?? "") ? Number(asked(name)) : undefined);

/** @param {string} path @param {Record<string, string | number>} query */
export function address(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/**
 * Record where the player now is. Only a `step` is somewhere that Back returns from.
 * @param {Record<string, string | number>} query
 * @param {boolean} step
 */
export function record(query, step) {
  const next = address(location.pathname, query);
  if (step && next !== location.pathname + location.search) history.pushState({}, "", next);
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
