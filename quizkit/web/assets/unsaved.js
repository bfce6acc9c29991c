// Asks before a long form is left. The form says, in `data-unsaved`, whether it holds changes that would be lost.
if (!document.documentElement.dataset.leaving) {
  document.documentElement.dataset.leaving = "ready";
  const form = () => document.querySelector("[data-unsaved]");
  const unsaved = () => form()?.getAttribute("data-unsaved") === "true";
  const staying = () => unsaved() && !confirm("Leave without saving your changes?");

  // The server learns of typing only when a box is left.
  document.addEventListener("input", () => form()?.setAttribute("data-unsaved", "true"));

  addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());

  document.addEventListener(
    "click",
    (event) => {
      const link = event.target instanceof Element && event.target.closest("a[href]:not([target=_blank])");
      if (!(link instanceof HTMLAnchorElement) || link.hash || event.ctrlKey || event.metaKey || !staying()) return;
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
