// Asks before a long form is left. The form says, in `data-unsaved`, whether it holds changes that would be lost.
if (!document.documentElement.dataset.leaving) {
  document.documentElement.dataset.leaving = "ready";
  const WAYS_OUT = "a[href]:not([target=_blank], [href^='#']), [data-testid=stLogoLink]";
  const form = () => document.querySelector("[data-unsaved]");
  const unsaved = () => form()?.getAttribute("data-unsaved") === "true";
  const staying = () => unsaved() && !confirm("Leave without saving your changes?");

  // The server learns of typing only when a box is left. Searching a list changes nothing.
  document.addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.role !== "combobox") form()?.setAttribute("data-unsaved", "true");
  });

  // A choice of another class cannot be taken back, so the box is shut meanwhile.
  new MutationObserver(() => {
    document.querySelector(".st-key-class-choice")?.toggleAttribute("inert", unsaved());
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-unsaved"] });

  addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());

  document.addEventListener(
    "click",
    (event) => {
      const link = event.target instanceof Element && event.target.closest(WAYS_OUT);
      if (!link || event.ctrlKey || event.metaKey || !staying()) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );

  // Back within the app unloads nothing. A browser lets a page cancel it only once until the page is used again.
  const { navigation } = /** @type {{navigation?: EventTarget}} */ (window);
  navigation?.addEventListener("navigate", (event) => {
    const { navigationType, hashChange } = /** @type {{navigationType?: string, hashChange?: boolean}} */ (event);
    if (navigationType === "traverse" && !hashChange && event.cancelable && staying()) event.preventDefault();
  });
}
