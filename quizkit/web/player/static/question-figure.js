// A question's own figure: what was drawn on it and, once that is released, the truth moving in and the gap in words.

import { el, fill, row, stack } from "./dom.js";
import { drawnPart, padOf } from "./drawing/pad.js";
import { Playback } from "./playback.js";
import { Plot } from "./plot.js";

/** @import {Card, Figure, Play} from "./types.js" */

/** @param {string} whose @param {string} words */
const entry = (whose, words) => el("li", { class: whose }, words);

export class QuestionFigure {
  /** @type {Playback | null} */
  playback = null;
  #below = stack();
  #shown = ""; // the play, as JSON
  #pad;

  /** @param {Card} card @param {Figure} figure */
  constructor(card, figure) {
    this.plot = new Plot(figure);
    const drawn = card.parts[drawnPart(card)];
    this.#pad = drawn && padOf(this.plot, drawn.input);
    this.#below.classList.add("qk-played");
    this.plot.element.append(this.#below);
  }

  /** @param {Card} card @param {boolean} answering Whether it has inputs, which then show the drawing. */
  show(card, answering) {
    if (!answering) this.#pad?.show(card.drawing);
    const play = card.solution?.play ?? null;
    if (!play || JSON.stringify(play) === this.#shown) return;
    this.#shown = JSON.stringify(play);
    this.playback?.finish();
    this.#begin(play, Boolean(card.drawing));
  }

  /** @param {Play} play @param {boolean} drawn */
  async #begin({ figure, truth, truth_moves, colour, gaps }, drawn) {
    if (truth) this.#pad?.reveal(truth, colour, truth_moves);
    const playback = new Playback(this.plot.frame, (time) => {
      this.plot.seek(time);
      this.#pad?.seek(time);
    });
    this.playback = playback;
    const names = [drawn && entry("own", "Yours"), entry("truth", "The truth"), drawn && entry("gap", "The gap")];
    const words = gaps.length > 0 && el("p", { class: "qk-text qk-gaps" }, gaps.join(" "));
    fill(
      this.#below,
      row(truth && el("ul", { class: "qk-key", "aria-hidden": "true" }, ...names), playback.button),
      words,
    );
    await this.plot.show(figure);
    playback.ready();
  }
}
