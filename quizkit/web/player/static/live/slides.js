// What the projector shows of a round: the question with the hall's votes, or the reveal in up to three slides.

import { el, fill, stack } from "../dom.js";
import { drawnPart, padOf } from "../drawing/pad.js";
import { statedKeys } from "../feedback.js";
import { attached } from "../files.js";
import { illustration } from "../illustration.js";
import { prose } from "../prose.js";
import { QuestionFigure } from "../question-figure.js";
import { ballotNames, partsWithVotes, percent } from "./spread.js";

/** @import {Card, Solution} from "../types.js" */
/** @import {Board, Spread} from "./types.js" */
/** @typedef {{name: string, element: HTMLElement, show?: (spread: Spread) => void}} Slide */

/** The question's figure, once for each ballot if the hall drew on it. @param {Card} card @param {number} ballots */
function figures(card, ballots) {
  const { figure } = card;
  const at = drawnPart(card);
  const copies = figure ? Array.from({ length: at < 0 ? 1 : ballots }, () => new QuestionFigure(card, figure)) : [];
  const captions = copies.map(() => el("div", { class: "qk-caption" }));
  for (const copy of copies) copy.show(card, false);
  return {
    /** The figure alone does not say where the bars are to go. */
    showBarStarts() {
      const input = card.parts[at]?.input;
      if (input?.kind === "heights") for (const copy of copies) padOf(copy.plot, input).showStart();
    },
    elements: copies.map((copy, ballot) => el("div", {}, captions[ballot], copy.plot.element)),
    /** @param {Spread} spread */
    show({ parts, turnout }) {
      for (const [ballot, copy] of at < 0 ? [] : copies.entries()) {
        padOf(copy.plot, card.parts[at].input).overlay(parts[at].drawings[ballot]);
        fill(captions[ballot], ballotNames(turnout)[ballot]);
      }
    },
  };
}

/** @param {...(HTMLElement | false)} children */
const beside = (...children) => el("div", { class: "qk-beside" }, ...children);

/** @param {Board} board @returns {Slide} */
function question({ card, phase, ballot, round }) {
  const drawn = figures(card, phase === "spread" ? ballot : 1);
  if (phase !== "spread") drawn.showBarStarts();
  const pictures = card.files.filter((file) => file.kind === "picture").map((file) => attached(file, { round }));
  const votes = el("div", { class: "qk-votes" }, ...partsWithVotes(card, null));
  const shown = [...pictures, ...drawn.elements, votes];
  return {
    name: "The question",
    element:
      phase === "spread" && card.prompt.includes("<table") // which is tall, and leaves room at its side
        ? beside(prose(card.prompt), ...shown)
        : stack(prose(card.prompt), beside(...shown)),
    show(spread) {
      drawn.show(spread);
      fill(votes, ...partsWithVotes(card, spread));
    },
  };
}

/** @param {Spread} spread */
function score({ right, turnout }) {
  const shares = turnout.flatMap((count, at) => (count && right ? [percent(right[at], count)] : []));
  return shares.length
    ? [el("b", {}, shares.join(" → ")), el("span", {}, shares.length > 1 ? "right, before and after" : "were right")]
    : [];
}

/** @param {Board} board @param {Solution} solution @returns {Slide[]} */
function reveal({ card, ballot, round }, { keys, working, reveal, play }) {
  const stated = reveal?.names_key || play?.truth ? [] : statedKeys(keys);
  const scene = () => illustration({ round }).element;
  const sceneFirst = Boolean(reveal?.illustrated && !play);
  const drawn = sceneFirst ? null : figures(card, ballot);
  const [votes, tally] = [el("div", { class: "qk-votes" }), el("div", { class: "qk-score" })];
  /** @type {Slide[]} */
  const slides = [
    {
      name: "The answer",
      element: stack(
        el("div", { class: "qk-outcome" }, stack(...stated, reveal && prose(reveal.outcome)), tally),
        beside(...(drawn?.elements ?? [scene()]), votes),
      ),
      show(spread) {
        drawn?.show(spread);
        fill(votes, ...partsWithVotes(card, spread));
        fill(tally, ...score(spread));
      },
    },
  ];
  if (reveal?.illustrated && !sceneFirst) slides.push({ name: "The illustration", element: beside(scene()) });
  if (working)
    slides.push({ name: "The working", element: stack(prose(card.prompt), el("h2", {}, "Why"), prose(working)) });
  return slides;
}

/** @param {Board} board */
export const slidesOf = (board) => (board.card.solution ? reveal(board, board.card.solution) : [question(board)]);
