// Makes a slide as large as the screen allows. It is laid out small and then magnified, so its figures grow with its text.

const [NARROWEST, WIDEST, STRIDE] = [760, 1700, 30]; // in the slide's own pixels, on a 16:9 screen
const SMALLEST = 0.7; // below this magnification, the slide scrolls instead

/**
 * Gives the function to call for a new slide. Until then the slide only ever shrinks, so that it cannot flicker
 * between two sizes as its figures are drawn again.
 * @param {HTMLElement} stage
 * @param {HTMLElement} room The part of the stage that holds `content`.
 * @param {HTMLElement} content
 * @param {AbortSignal} signal
 */
export function fitted(stage, room, content, signal) {
  let width = NARROWEST;

  function fits() {
    const wide = [...content.querySelectorAll(".katex-display, .qk-prose-table")];
    return content.offsetHeight <= room.clientHeight && wide.every((each) => each.scrollWidth <= each.clientWidth + 1);
  }

  function shrink() {
    for (; stage.isConnected; width += STRIDE) {
      const scale = Math.max(SMALLEST, Math.min(innerWidth, (innerHeight * 16) / 9) / width);
      Object.assign(stage.style, { width: `${innerWidth / scale}px`, height: `${innerHeight / scale}px`, scale });
      if (width >= WIDEST || scale === SMALLEST || fits()) return;
    }
  }

  function afresh() {
    width = NARROWEST;
    shrink();
  }

  const watcher = new ResizeObserver(() => requestAnimationFrame(shrink));
  watcher.observe(content);
  signal.addEventListener("abort", () => watcher.disconnect());
  addEventListener("resize", afresh, { signal });
  return afresh;
}
