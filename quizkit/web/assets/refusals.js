// A refusal is drawn under its button, which can be past the screen's edge. The press would then seem to do nothing.
if (!document.documentElement.dataset.refusals) {
  document.documentElement.dataset.refusals = "ready";
  const refusals = () => [...document.querySelectorAll(".qk-note.bad")];
  /** @type {{button: Element, before: Element[]} | null} */
  let pressed = null;

  /** @param {Event} event */
  const remember = ({ target }) => {
    const button = target instanceof Element && target.closest(".stButton button, .stFormSubmitButton button");
    pressed = button ? { button, before: refusals() } : null;
  };
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, remember, { capture: true });

  new MutationObserver(() => {
    const fresh = pressed?.button.isConnected && refusals().find((note) => !pressed?.before.includes(note));
    if (!fresh) return;
    pressed = null;
    fresh.scrollIntoView({ block: "nearest" });
  }).observe(document.body, { childList: true, subtree: true });
}
