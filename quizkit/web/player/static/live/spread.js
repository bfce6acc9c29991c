// What each part asks and, once it is shown, how the hall answered. Drawings are on the figure instead.

import { el, partName, stack } from "../dom.js";
import { prose, withLead } from "../prose.js";
import { dots } from "./dots.js";

/** @import {Card, Part} from "../types.js" */
/** @import {Bar, PartSpread, Spread} from "./types.js" */

const DOTS_HEIGHT = 230; // shared by all the rows

/** @param {number} count @param {number} of */
export const percent = (count, of) => `${Math.round((100 * count) / (of || 1))}%`;

/** A single ballot needs no name. @param {number[]} turnout */
export const ballotNames = (turnout) => (turnout.length > 1 ? ["First vote", "Second vote"] : [""]);

/** @param {Bar[]} all @param {number[]} turnout */
function bars(all, turnout) {
  const rows = all.map(({ label, votes, right }) => {
    const lengths = votes.map((count, at) =>
      el(
        "div",
        { class: `qk-bar ballot-${votes.length - at}`, style: `--share: ${count / (turnout[at] || 1)}` },
        el("span", { class: "qk-spoken" }, ballotNames(turnout)[at]),
        el("i"),
        el("b", {}, percent(count, turnout[at])),
      ),
    );
    const tick = right && el("strong", { role: "img", "aria-label": "Right:" }, "✓ ");
    return el("li", { class: right ? "right" : undefined }, el("div", {}, tick, prose(label, "span")), ...lengths);
  });
  const names = ballotNames(turnout).map((name, at) => el("span", { class: `ballot-${turnout.length - at}` }, name));
  const key = turnout.length > 1 && el("div", { class: "qk-ballots", "aria-hidden": "true" }, ...names);
  return [key, el("ul", { class: "qk-bars" }, ...rows)];
}

/** @param {Part} part */
function options(part) {
  const rows = part.labels.map((label) => el("li", {}, prose(label, "span")));
  return [rows.length > 0 && el("ul", { class: "qk-choices" }, ...rows)];
}

/** @param {PartSpread} votes @param {Spread} spread */
function dotPlots({ strips }, { parts, turnout }) {
  const onSlide = parts.flatMap((part) => part.strips).length;
  const height = Math.max(50, DOTS_HEIGHT / (onSlide * turnout.length) - 20);
  const width = onSlide > 2 ? 300 : 520; // the narrower, the larger its labels
  const each = strips.map((strip) =>
    el("div", {}, strip.label && el("strong", {}, strip.label), dots(strip, ballotNames(turnout), height, width)),
  );
  return [el("div", { class: strips.length > 2 ? "qk-strips many" : "qk-strips" }, ...each)];
}

/** @param {Part} part @param {PartSpread} votes @param {Spread} spread */
function votesOn(part, votes, spread) {
  if (votes.form === "drawings") return [];
  if (votes.form === "dots") return dotPlots(votes, spread);
  const counted = bars(votes.bars, spread.turnout);
  if (votes.form === "bars") return counted;
  const steps = el("ol", { type: "A" }, ...part.labels.map((label) => el("li", {}, prose(label, "span"))));
  return [el("div", { class: "qk-beside" }, steps, stack(...counted))];
}

/** @param {Card} card @param {Spread | null} spread */
export function partsWithVotes(card, spread) {
  const parts = card.parts.map((part, at) => {
    const votes = spread?.parts[at];
    const shown = spread && votes ? votesOn(part, votes, spread) : options(part);
    return stack(part.prompt && withLead(partName(card.parts, at), part.prompt), ...shown);
  });
  return parts.filter((part) => part.children.length);
}
