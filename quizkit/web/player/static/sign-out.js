// On the sign-out page: send whatever is still unsent, and leave nothing for the next person at this browser.

import { resume } from "./outbox.js";
import { clear, waiting } from "./unsent.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const warning = /** @type {HTMLElement} */ (document.querySelector("#unsent"));

const sent = resume(Number(warning.dataset.person)).then(() => (warning.hidden = !waiting().length));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await sent;
  clear();
  form.submit();
});
