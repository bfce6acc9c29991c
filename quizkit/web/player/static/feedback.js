// What follows an answer: each try with its verdict, and the solution or the reveal.

import { el, heading, note, partName, stack } from "./dom.js";
import { illustration } from "./illustration.js";
import { kindOf } from "./inputs/index.js";
import { prose, withLead } from "./prose.js";

/** @import {Tone} from "./dom.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Card, Grade, Solution, Source, Try} from "./types.js" */

/** @type {Record<Grade["status"], [Tone, string]>} */
const VERDICTS = {
  correct: ["good", "✓ Correct."],
  partial: ["warning", "◐ Partly right."],
  incorrect: ["bad", "✗ Not right."],
  invalid: ["bad", "✗ Not marked."],
};

/** How a student's work is spoken of: to themselves, or to staff. @typedef {typeof OWN} Voice */
export const OWN = { who: "You", whose: "Your", late: "It is kept, and your instructor can accept it." };
export const STAFF = { who: "They", whose: "Their", late: "It is kept, and an instructor can accept it." };

/** @param {Card} card @param {Grade} grade @param {Voice} voice @returns {[Tone, string]} */
function verdict(card, { excused, status }, { who, whose }) {
  if (excused) return ["good", "✓ Full credit."];
  if (card.kind !== "predict") return VERDICTS[status];
  if (status === "correct") return ["good", `✓ Correct: it turned out as ${who.toLowerCase()} predicted.`];
  if (status === "incorrect") return ["warning", `✗ It turned out differently from ${whose.toLowerCase()} prediction.`];
  return VERDICTS[status];
}

/** @param {Card} card @param {Try} tried @param {number} at @param {Voice} voice */
export function answered(card, tried, at, voice) {
  const [part, text, grade] = [card.parts[at], tried.texts[at], tried.grades[at]];
  /** @param {string} words */
  const named = (words) => `${partName(card.parts, at)} ${words}`.trim();
  const given = kindOf(part).given?.(part, text);
  const entered =
    given &&
    el("div", {}, named(card.kind === "predict" ? `${voice.whose} prediction:` : `${voice.who} chose:`), " ", given);
  const typed = !given && text && el("code", {}, text);
  if (!grade)
    return stack(entered, note("info", named(typed ? "Handed in:" : text ? "Handed in." : "Left blank."), typed));
  const [tone, lead] = verdict(card, grade, voice);
  const made = !card.marked && grade.credited && "A prediction earns its points for being made.";
  const said = note(
    tone,
    named(typed ? `${lead} ${voice.who} answered` : lead),
    typed && (grade.message || made) ? el("span", {}, typed, ".") : typed,
    grade.message,
    made,
  );
  const changes = grade.correction && note("info", "", grade.correction);
  return stack(entered, said, grade.feedback && prose(grade.feedback), changes);
}

/** @param {Card} card @param {{part: number, text: string}} late @param {Voice} voice */
export function lateText(card, late, voice) {
  const lead = `${partName(card.parts, late.part)} Not counted, because it arrived too late:`.trim();
  return note("warning", lead, el("code", {}, late.text || "(blank)"), voice.late);
}

/** @param {Solution["keys"]} keys One for each part. */
export const statedKeys = (keys) => keys.map((key, at) => withLead(`${partName(keys, at)} Answer:`.trim(), key));

/** @param {Source} source */
function folded(source) {
  const fold = el("details", {}, el("summary", {}, "Show the illustration"));
  fold.addEventListener("toggle", () => fold.append(illustration(source).element), { once: true });
  return fold;
}

/**
 * @param {Solution} solution
 * @param {Source} source Where the reveal's illustration comes from.
 * @param {boolean} inList Among many cards, an illustration is drawn only on request.
 * @param {Playback | null} [played] What plays on the question's own figure.
 */
export function solutionOf({ keys, working, reveal, play }, source, inList, played) {
  if (!reveal) return stack(heading("Solution"), ...statedKeys(keys), prose(working));
  return stack(
    heading("What happened"),
    ...(reveal.names_key || play?.truth ? [] : statedKeys(keys)),
    prose(reveal.outcome),
    reveal.illustrated && (inList ? folded(source) : illustration(source, played).element),
    working && heading("Why"),
    working && prose(working),
  );
}
