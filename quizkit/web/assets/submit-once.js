// A second submit would abandon the first one's reply, and with it the session that the reply brings.
{
  const PATIENCE_MS = 10_000; // after which the first may have been lost
  let sentAt = -Infinity;

  addEventListener("pageshow", () => (sentAt = -Infinity));
  addEventListener(
    "submit",
    (event) => {
      if (event.submitter?.hasAttribute("formtarget")) return; // its reply goes to another window
      if (event.timeStamp - sentAt < PATIENCE_MS) {
        event.preventDefault();
        event.stopPropagation();
      } else sentAt = event.timeStamp;
    },
    { capture: true },
  );
}
