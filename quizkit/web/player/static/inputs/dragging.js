// Dragging an element by mouse, pen or finger. The browser's own drag and drop does not work by touch everywhere.

const SLACK = 8; // pixels that a press may wander before it is a drag

/**
 * @typedef {object} Drag
 * @property {() => void} begin
 * @property {(x: number, y: number) => void} move May put the element elsewhere in the page.
 * @property {() => void} drop
 * @property {() => void} cancel
 */

/**
 * A finger drags only by the grip, so that the page can still be scrolled. The click that ends a drag is prevented.
 * @param {HTMLElement} element
 * @param {HTMLElement} grip
 * @param {Drag} drag
 */
export function draggable(element, grip, drag) {
  let dragged = false;
  element.addEventListener("click", (event) => dragged && event.detail > 0 && event.preventDefault());
  element.addEventListener("pointerdown", (down) => {
    dragged = false;
    if (!down.isPrimary || down.button !== 0 || (down.pointerType === "touch" && down.target !== grip)) return;
    const held = element.getBoundingClientRect();
    const listening = new AbortController();
    const options = { signal: listening.signal };

    /** @param {PointerEvent} event */
    function follow({ isPrimary, clientX: x, clientY: y }) {
      if (!isPrimary || (!dragged && Math.hypot(x - down.clientX, y - down.clientY) < SLACK)) return;
      if (!dragged) drag.begin();
      dragged = true;
      element.classList.add("qk-dragged");
      element.style.translate = "";
      drag.move(x, y);
      const now = element.getBoundingClientRect();
      element.style.translate = `${held.x - now.x + x - down.clientX}px ${held.y - now.y + y - down.clientY}px`;
      // Near the top or the bottom of the window, the page scrolls.
      const past = Math.min(0, y - 90) + Math.max(0, y - innerHeight + 50);
      element.closest("[data-testid=stMain]")?.scrollBy(0, past / 3);
    }

    /** @param {() => void} outcome */
    function end(outcome) {
      listening.abort();
      if (!dragged) return;
      element.classList.remove("qk-dragged");
      element.style.translate = "";
      outcome();
      element.focus({ preventScroll: true });
    }

    // On the window, since an element that is moved in the page loses its hold on the pointer.
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", () => end(drag.drop), options);
    addEventListener("pointercancel", () => end(drag.cancel), options);
    addEventListener("keydown", (event) => event.key === "Escape" && end(drag.cancel), options);
  });
}
