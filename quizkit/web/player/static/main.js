// Mounts the player in a Streamlit page. Streamlit calls this after every script run, and may move or rebuild the
// element around it, as after a reconnection. So the player outlives that element, and is put back in the new one.

import { link } from "./address.js";
import { Failure } from "./api.js";
import { button, el, failed, fill, row } from "./dom.js";
import { showState, whileBusy } from "./jobs.js";
import { loadLibraries, loadVega } from "./libraries.js";
import { attemptView } from "./views/attempt.js";
import { hallView } from "./views/hall.js";
import { illustrationView } from "./views/illustration.js";
import { practiceView } from "./views/practice.js";
import { practiceQuizView } from "./views/practice-quiz.js";
import { previewView } from "./views/preview.js";
import { projectorView } from "./views/projector.js";
import { reportView } from "./views/report.js";
import { taskView } from "./views/task.js";

/** @import {View} from "./types.js" */

/**
 * A view that is `addressed` reads what to show from the address. One that `reloads` does so after each script
 * run, since the staff page around it may have changed its card.
 * @type {Record<string, {view: View, addressed?: boolean, reloads?: boolean}>}
 */
const VIEWS = {
  practice: { view: practiceView, addressed: true },
  "practice-quiz": { view: practiceQuizView, addressed: true },
  attempt: { view: attemptView, addressed: true },
  task: { view: taskView, reloads: true },
  report: { view: reportView, reloads: true },
  preview: { view: previewView, reloads: true },
  illustration: { view: illustrationView },
  hall: { view: hallView, addressed: true },
  projector: { view: projectorView, addressed: true },
};
const LINGER_MS = 1000; // for which a player that has been taken off the page waits to be put back
const RETRY_MS = 4000;

class Player {
  root = el("div", { class: "qk-player qk-stack", "data-state": "busy" });
  path = location.pathname;
  #search = location.search;
  #lifetime = new AbortController();
  #screen = new AbortController();
  /** @type {() => Promise<void>} */
  #load = async () => {};
  /** @type {Element | null} */
  #focused = null;

  /** @param {string} name @param {Record<string, any>} wanted */
  constructor(name, wanted) {
    this.name = name;
    this.wanted = wanted;
    this.kind = VIEWS[name];
    const { signal } = this.#lifetime;
    addEventListener("quizkit:moved", () => (this.#search = location.search), { signal });
    addEventListener("popstate", () => this.#moved && this.start(), { signal });
    this.root.addEventListener("focusin", () => (this.#focused = document.activeElement));
  }

  get #moved() {
    return this.kind.addressed && location.pathname === this.path && location.search !== this.#search;
  }

  start() {
    this.#screen.abort();
    this.#screen = new AbortController();
    this.#search = location.search;
    this.#load = this.kind.view({ root: this.root, wanted: this.wanted, signal: this.#screen.signal });
    return this.#show();
  }

  /** After another script run. @param {Element} parent */
  resume(parent) {
    if (this.root.parentElement !== parent) {
      parent.append(this.root);
      if (this.#focused instanceof HTMLElement && document.activeElement === document.body) this.#focused.focus();
    }
    showState();
    if (this.#moved) this.start();
    else if (this.kind.reloads) this.#show();
  }

  end() {
    this.#screen.abort();
    this.#lifetime.abort();
    this.root.remove();
  }

  async #show() {
    const { signal } = this.#screen;
    try {
      await whileBusy(this.#load);
    } catch (error) {
      if (signal.aborted) return;
      const again = button("Try again", () => this.start(), "primary");
      const transient = error instanceof Failure && error.transient;
      fill(this.root, failed("", error), row(transient ? again : link("Go to Home", "/")));
      if (transient) setTimeout(() => again.isConnected && this.start(), RETRY_MS);
    }
  }
}

/** @type {Player | null} A page has at most one. */
let player = null;

/** @param {{parentElement: Element, data: {view: string, wanted: object, libraries: {katex: string, vega: string}}}} component */
export default async function mount({ parentElement, data }) {
  await loadLibraries(data.libraries);
  if (!parentElement.isConnected) return;
  const same = player?.name === data.view && JSON.stringify(player.wanted) === JSON.stringify(data.wanted);
  if (player && same && player.path === location.pathname) {
    player.resume(parentElement);
  } else {
    player?.end();
    player = new Player(data.view, data.wanted);
    parentElement.append(player.root);
    // Fetched once the question is up, so that figures can still be drawn if the network then drops.
    player
      .start()
      .then(loadVega)
      .catch(() => {});
  }
  const mounted = player;
  return () => {
    setTimeout(() => {
      if (mounted.root.isConnected) return;
      mounted.end();
      if (player === mounted) player = null;
    }, LINGER_MS);
  };
}
