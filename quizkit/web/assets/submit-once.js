// A second submit would abandon the first one's reply, and with it the session that the reply brings.
{
  const PATIENCE_MS = 10_000; // after which the first may have been lost
  /** @type {SubmitEvent | null} */
  let sent = null;

  addEventListener("pageshow", () => (sent = null));
  addEventListener(
    "submit",
    (event) => {
      const recent = sent && event.timeStamp - sent.timeStamp < PATIENCE_MS;
      const inAnotherWindow = sent?.submitter?.hasAttribute("formtarget") && sent.submitter !== event.submitter;
      if (recent && !inAnotherWindow) {
        event.preventDefault();
        event.stopPropagation();
      } else sent = event;
    },
    { capture: true },
  );
}
