// An illustration: its controls, and the figures and readouts that they set.

import { call } from "./api.js";
import { controlOf } from "./controls.js";
import { button, el, failed, fill, heading, note, numbers, row, stack } from "./dom.js";
import { coalesced, sleep } from "./jobs.js";
import { Playback } from "./playback.js";
import { Plot } from "./plot.js";
import { prose } from "./prose.js";
import { onSameAxes } from "./steady-axes.js";

/** @import {Control, Figure, Scene, Source} from "./types.js" */

const FRAME_MS = 50; // between requests while a slider is dragged
const RETRY_MS = 3000;

/** @type {WeakMap<Source, object>} A scene at its own settings that came with its card, and so needs no request. */
export const delivered = new WeakMap();

/** The figures side by side or, where there is room for only one, with a button for each. */
class Gallery {
  #tabs = el("div", { class: "qk-tabs", role: "group", "aria-label": "Figure to show" });
  #row = el("div", { class: "qk-plots" });
  element = el("div", { class: "qk-gallery" }, this.#tabs, this.#row);
  /** @type {Plot[]} */
  #plots = [];
  #time = 1;

  /** @param {number} time */
  seek(time) {
    this.#time = time;
    for (const plot of this.#plots) plot.seek(time);
  }

  /** @param {Figure[]} figures @param {boolean} dragging */
  async show(figures, dragging) {
    if (figures.length !== this.#plots.length) this.#lay(figures);
    const drawn = figures.map((figure, at) => {
      const plot = this.#plots[at];
      if (figures.length > 1) this.#tabs.children[at].textContent = figure.title;
      const spec =
        plot.view && !figure.spec.params ? onSameAxes(figure.spec, plot.figure.spec, plot.view, dragging) : figure.spec;
      plot.seek(this.#time);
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
 * @param {Playback | null} [played] What plays before it. The controls are locked while anything plays.
 * @returns {{element: HTMLElement, loaded: Promise<void>}}
 */
export function illustration(source, played) {
  const gallery = new Gallery();
  const controls = el("fieldset", { class: "qk-controls", "aria-label": "Settings" });
  const replay = row();
  const [problem, readouts, summary, calculation] = [stack(), stack(), stack(), stack()];
  const box = el("div", { class: "qk-scene qk-box" }, gallery.element, replay, controls, problem, readouts, summary);
  const element = stack(box, calculation);
  summary.ariaLive = "polite";
  /** @type {Record<string, string | number>} */
  let settings = {};
  let dragging = false;
  /** @type {Playback | undefined} */
  let playback;

  function lock() {
    // Not while one is in use, since a control that is disabled loses the focus.
    const playing = [played, playback].some((each) => each?.state === "playing");
    controls.disabled = playing && !controls.contains(document.activeElement);
  }
  played?.listeners.add(lock);
  lock();

  /** Put the controls back to the reveal's own settings. */
  function rewind() {
    if (!Object.keys(settings).length) return;
    settings = {};
    fill(controls);
    return update();
  }

  /** @param {Control} control */
  const wired = (control) =>
    controlOf(control, (value, held) => {
      playback?.finish();
      settings[control.name] = value;
      dragging = held;
      update();
    });

  /** @param {Scene} scene */
  async function show(scene) {
    if (scene.plays && !playback) {
      playback = new Playback(gallery.element, (time) => gallery.seek(time), rewind);
      playback.listeners.add(lock);
      fill(replay, playback.button);
    }
    summary.ariaBusy = String(dragging);
    fill(problem);
    fill(readouts, numbers(scene.readouts));
    fill(summary, prose(scene.summary));
    if (scene.calculation) fill(calculation, heading("The calculation"), prose(scene.calculation));
    await gallery.show(scene.figures, dragging);
    playback?.ready();
  }

  const update = coalesced(async () => {
    const frame = sleep(FRAME_MS);
    try {
      /** @type {any} */
      const reply =
        (!Object.keys(settings).length && delivered.get(source)) || (await call("scene", { source, settings }));
      if (!controls.children.length) fill(controls, ...reply.controls.map(wired));
      if (reply.scene) await show(reply.scene);
      else fill(problem, note("warning", "This cannot be drawn.", "That is our fault, and staff have been told."));
    } catch (error) {
      if (!problem.querySelector("[role=alert]")) fill(problem, failed("The picture is out of date.", error));
      if (/** @type {any} */ (error).transient) setTimeout(() => element.isConnected && update(), RETRY_MS);
    }
    await frame;
  });
  return { element, loaded: update() };
}
