// The instructor's controls. A clicker has three buttons: it sends Page Down, Page Up, and B or a full stop.

import { button, el, fill } from "../dom.js";

/** @import {Board, Move} from "./types.js" */
/** @typedef {{label: string, act: () => unknown, role: keyof typeof KEYS}} Command */

// By role. The first key is the one that its button shows.
const KEYS = {
  next: ["→", "ArrowRight", "PageDown", " "],
  back: ["←", "ArrowLeft", "PageUp"],
  again: ["B", "b", "."],
  reveal: ["R", "r"],
  end: [""],
  screen: ["F", "f", "F5"],
};
const BOUNCE_MS = 400; // a second press this soon is a slip, which could give the answer away

/** @type {Record<Move, string>} */
const LABELS = {
  open: "Open the vote",
  close: "Close the vote",
  reopen: "Reopen the vote",
  spread: "Show the votes",
  hide: "Hide the votes",
  again: "Second vote",
  reveal: "Reveal",
  end: "End",
};

/** The round's own moves. The first that it allows is the way forward. @param {Board} board @param {(move: Move) => unknown} make */
export function movesOf({ moves, phase }, make) {
  const forward = moves.find((move) => ["open", "close", "spread", "reveal"].includes(move));
  return moves.map((move) => {
    const role = move === forward ? "next" : move === "reopen" || move === "hide" ? "back" : move;
    const label = move === "open" && phase !== "queued" ? "Resume" : LABELS[move];
    return /** @type {Command} */ ({ label, role, act: () => make(move) });
  });
}

/** @type {Command} */
export const FULL_SCREEN = {
  label: "Full screen",
  role: "screen",
  act: () =>
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => {},
    ),
};

export class Remote {
  element = el("div", { class: "qk-actions", "data-listening": "true" });
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // Ahead of Streamlit, for which R runs the script again.
    addEventListener("keydown", (event) => this.#onKey(event), { signal, capture: true });
  }

  /** @param {Command[]} commands */
  offer(commands) {
    const order = ["screen", "end", "back", "again", "reveal", "next"];
    this.#buttons.clear();
    for (const { label, act, role } of commands.toSorted((a, b) => order.indexOf(a.role) - order.indexOf(b.role))) {
      const made = button(label, act, role === "next" ? "primary" : "");
      if (KEYS[role][0]) made.append(el("kbd", { "aria-hidden": "true" }, KEYS[role][0]));
      this.#buttons.set(role, made);
    }
    fill(this.element, ...this.#buttons.values());
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const focused = target instanceof Element ? target : document.body;
    // A control that has the focus keeps the keys that work it.
    const taken = focused.matches("input, select")
      ? /^(Arrow|.$)/.test(key)
      : key === " " && focused.matches("button, a, summary");
    const role = Object.entries(KEYS).find(([, keys]) => keys.includes(key))?.[0];
    if (!role || taken) return;
    event.preventDefault();
    event.stopPropagation();
    const { dataset } = this.element;
    if (event.repeat || dataset.listening === "false") return;
    dataset.listening = "false";
    setTimeout(() => (dataset.listening = "true"), BOUNCE_MS);
    // Where the reveal is the way forward, it has no second button.
    const revealing = role === "reveal" && this.#buttons.get("next")?.textContent?.startsWith(LABELS.reveal);
    this.#buttons.get(revealing ? "next" : role)?.click();
  }
}
