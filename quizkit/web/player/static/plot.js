// One figure, drawn by Vega at the width that it is given.

import { el } from "./dom.js";
import { coalesced } from "./jobs.js";
import { loadVega } from "./libraries.js";

/** @import {Figure, Spec} from "./types.js" */

// Text takes the page's colour, so that a figure suits the light theme and the dark one as it stands.
const INK = { labelColor: "currentColor", titleColor: "currentColor", titleFontWeight: "normal" };
const CONFIG = {
  background: "transparent",
  font: "inherit",
  view: { stroke: null },
  axis: { ...INK, gridColor: "#88888830", domain: false, ticks: false },
  axisX: { grid: false },
  legend: INK,
};

export class Plot {
  #caption = el("figcaption");
  #canvas = el("div", { class: "qk-canvas", role: "img" });
  /** Holds the picture and nothing else, so an input can lay its own marks over it. */
  frame = el("div", { class: "qk-frame" }, this.#canvas);
  element = el("figure", { class: "qk-plot" }, this.#caption, this.frame);
  /** @type {any} Vega's view, once there is one. */
  view = null;
  /** @type {Set<() => void>} Called after each drawing, including one at a new width. */
  listeners = new Set();
  #width = 0;
  #time = 1;
  #plays = false;

  /** @param {Figure} figure */
  constructor(figure) {
    this.figure = figure;
    this.#canvas.style.minHeight = `${figure.spec.height + 50}px`; // so that the page does not jump when it is drawn
    new ResizeObserver(() => this.#canvas.clientWidth !== this.#width && this.#draw()).observe(this.#canvas);
    this.show(figure);
  }

  /** @param {Figure} figure */
  show(figure) {
    this.figure = figure;
    this.#caption.textContent = figure.title;
    this.#canvas.ariaLabel = figure.description;
    return this.#draw();
  }

  /** Show one moment of a figure that plays. @param {number} time From 0, the state before, to 1. */
  seek(time) {
    this.#time = time;
    if (this.#plays) this.view.signal("time", time).runAsync();
  }

  #draw = coalesced(async () => {
    let vega;
    try {
      vega = await loadVega();
    } catch {
      this.#canvas.textContent = `The figure could not be loaded. Reload the page to see it. ${this.figure.description}`;
      return;
    }
    this.#width = this.#canvas.clientWidth;
    if (!this.#width) return;
    // Drawn out of sight and then swapped in, so that a dragged slider does not make it flicker.
    const next = el("div", { class: "qk-unseen", "aria-hidden": "true" });
    this.#canvas.append(next);
    /** @type {Spec} */
    const spec = { ...structuredClone(this.figure.spec), width: this.#width };
    const safely = { ast: true, expr: vega.expressionInterpreter }; // our content security policy forbids eval
    const looks = { config: CONFIG, renderer: "svg", actions: false, defaultStyle: false, tooltip: false };
    const { view } = await vega.embed(next, spec, { ...safely, ...looks });
    this.view?.finalize();
    [this.view, this.#plays] = [view, Boolean(spec.params)];
    if (this.#plays) await view.signal("time", this.#time).runAsync();
    next.classList.remove("qk-unseen");
    this.#canvas.replaceChildren(next);
    for (const listener of this.listeners) listener();
  });
}
