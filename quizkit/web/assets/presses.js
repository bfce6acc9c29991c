// One press of a button acts exactly once.
if (!document.documentElement.dataset.presses) {
  document.documentElement.dataset.presses = "ready";
  /** @param {Event} event @param {string} selector */
  const hit = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

  // A press leaves the box that was typed in, which can redraw the page and move the button before the release. So the
  // button keeps the pointer, unless the person drags it away.
  const DRAG_PX = 8;
  /** @type {{button: Element, x: number, y: number} | null} */
  let held = null;
  /** @param {PointerEvent} event */
  const hold = (event) => {
    const button = hit(event, "button, summary, label:has([type=checkbox], [type=radio])");
    held = button && { button, x: event.clientX, y: event.clientY };
    button?.setPointerCapture(event.pointerId);
  };
  document.addEventListener("pointerdown", hold, { capture: true });
  document.addEventListener("pointermove", (event) => {
    if (!held || Math.hypot(event.clientX - held.x, event.clientY - held.y) <= DRAG_PX) return;
    held.button.releasePointerCapture(event.pointerId);
    held = null;
  });

  // Streamlit would act on both halves of a double click, and on an impatient second press. So a button takes no
  // further press until the page has been drawn for its last one.
  const PATIENCE_MS = 3000;
  /** @type {{button: Element, at: number} | null} */
  let pressed = null;
  new MutationObserver(() => {
    if (document.querySelector("[data-test-script-state=notRunning]")) pressed = null;
  }).observe(document.body, { subtree: true, attributeFilter: ["data-test-script-state"] });
  document.addEventListener("input", () => (pressed = null)); // a press after typing is a new one
  document.addEventListener(
    "click",
    (event) => {
      const button = hit(event, ".stButton button, .stFormSubmitButton button");
      if (!button) return;
      const waiting = pressed?.button === button && event.timeStamp - pressed.at < PATIENCE_MS;
      if (waiting || event.detail === 2) event.stopPropagation();
      else pressed = { button, at: event.timeStamp };
    },
    { capture: true },
  );
}
