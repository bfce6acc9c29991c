// "Report a problem", under a card.

import { call } from "./api.js";
import { button, el, failed, fill, newId, note, row, stack } from "./dom.js";
import * as outbox from "./outbox.js";

/** @param {import("./types.js").Card} card */
export function reporter(card) {
  const comment = el("textarea", { id: newId(), rows: 3 });
  const outcome = el("div", { role: "status" });
  const send = button("Send to staff", async () => {
    try {
      await outbox.send(card.id); // so that staff see what was typed
      await call("flag", { task: card.id, comment: comment.value.toWellFormed() });
      comment.value = "";
      fill(outcome, note("good", "Thank you.", "Staff can now see your report, with this exact question."));
    } catch (error) {
      fill(outcome, failed("That was not sent.", error));
    }
  });
  const field = el("div", { class: "qk-field" }, el("label", { for: comment.id }, "What looks wrong?"), comment);
  return disclosure("Report a problem", () => stack(field, row(send), outcome));
}

/** A quiet button that shows or hides what `make` gives. @param {string} label @param {() => HTMLElement} make */
export function disclosure(label, make) {
  const panel = el("div", { class: "qk-box", hidden: true });
  const toggle = button(
    label,
    () => {
      if (!panel.children.length) panel.append(make());
      panel.hidden = !panel.hidden;
      toggle.ariaExpanded = String(!panel.hidden);
    },
    "plain",
  );
  toggle.ariaExpanded = "false";
  return stack(row(toggle), panel);
}
