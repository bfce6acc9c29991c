// "Report a problem", under a card.

import { call } from "./api.js";
import { button, disclosure, el, failed, fill, newId, note, row, stack } from "./dom.js";
import * as outbox from "./outbox.js";

/** @param {import("./types.js").Card} card */
export function flagForm(card) {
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
