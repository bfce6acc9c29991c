// An illustration: its controls, and the figures and readouts that they set.

import { call } from "./api.js";
import { onSameAxes } from "./axes.js";
import { controlOf } from "./controls.js";
import { button, el, failed, fill, heading, note, numbers, stack } from "./dom.js";
import { Plot } from "./plot.js";
import { prose } from "./prose.js";
import { coalesced } from "./state.js";

/** @import {Control, Figure, Scene, Source} from "./types.js" */

const FRAME_MS = 50; // between requests while a slider is dragged
const RETRY_MS = 3000;

/** The figures side by side or, where there is room for only one, with a button for each. */
class Gallery {
  #tabs = el("div", { class: "qk-tabs", role: "group", "aria-label": "Figure to show" });
  #row = el("div", { class: "qk-plots" });
  element = el("div", { class: "qk-gallery" }, this.#tabs, this.#row);
  /** @type {Plot[]} */
  #plots = [];

  /** @param {Figure[]} figures @param {boolean} dragging */
  async show(figures, dragging) {
    if (figures.length !== this.#plots.length) this.#lay(figures);
    const drawn = figures.map((figure, at) => {
      const plot = this.#plots[at];
      if (figures.length > 1) this.#tabs.children[at].textContent = figure.title;
      const spec = plot.view ? onSameAxes(figure.spec, plot.figure.spec, plot.view, dragging) : figure.spec;
      return plot.show({ ...figure, spec });
    });
    await Promise.all(drawn);
  }

  /** @param {Figure[]} figures */
  #lay(figures) {
    this.#plots = figures.map((figure) => new Plot(figure));
    fill(this.#row, ...this.#plots.map((plot) => plot.element));
    fill(this.#tabs, ...(figures.length > 1 ? figures.map((_, at) => button("", () => this.#choose(at))) : []));
    this.#choose(0);
  }

  /** @param {number} chosen */
  #choose(chosen) {
    for (const [at, plot] of this.#plots.entries()) plot.element.classList.toggle("chosen", at === chosen);
    for (const [at, tab] of [...this.#tabs.children].entries()) tab.ariaPressed = String(at === chosen);
  }
}

/**
 * The illustration of a topic, or of a task or a variant at its own settings.
 * @param {Source} source
 * @returns {{element: HTMLElement, loaded: Promise<void>}}
 */
export function illustration(source) {
  const gallery = new Gallery();
  const controls = el("div", { class: "qk-controls" });
  const [problem, readouts, summary, calculation] = [stack(), stack(), stack(), stack()];
  const box = el("div", { class: "qk-scene qk-box" }, gallery.element, controls, problem, readouts, summary);
  const element = stack(box, calculation);
  summary.ariaLive = "polite";
  /** @type {Record<string, string | number>} */
  const settings = {};
  let dragging = false;

  /** @param {Control} control */
  const made = (control) =>
    controlOf(control, (value, held) => {
      settings[control.name] = value;
      dragging = held;
      update();
    });

  /** @param {Scene} scene */
  function show(scene) {
    summary.ariaBusy = String(dragging);
    fill(problem);
    fill(readouts, numbers(scene.readouts));
    fill(summary, prose(scene.summary));
    if (scene.calculation) fill(calculation, heading("The calculation"), prose(scene.calculation));
    return gallery.show(scene.figures, dragging);
  }

  const update = coalesced(async () => {
    const frame = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    try {
      const reply = await call("scene", { source, settings });
      if (!controls.children.length) fill(controls, ...reply.controls.map(made));
      if (reply.scene) await show(reply.scene);
      else fill(problem, note("warning", "This cannot be drawn.", "That is our fault, and staff have been told."));
    } catch (error) {
      if (!problem.querySelector("[role=alert]")) fill(problem, failed("The picture is out of date.", error));
      if (/** @type {any} */ (error).passing) setTimeout(() => element.isConnected && update(), RETRY_MS);
    }
    await frame;
  });
  return { element, loaded: update() };
}
