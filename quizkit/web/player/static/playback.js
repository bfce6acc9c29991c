// Plays a reveal from the state before to the outcome: once when it comes into view, and again on request.

import { button } from "./dom.js";

const PAUSE_MS = 500; // on the state before, so that the eye finds it
const MOTION_MS = 1500;
const IN_VIEW = 0.6;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} share */
const eased = (share) => share * share * (3 - 2 * share);

export class Playback {
  /** @type {"waiting" | "playing" | "done"} */
  state = "waiting";
  /** @type {Set<() => void>} Called when the state changes. */
  listeners = new Set();
  #run = 0;
  #watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.#play(), { threshold: IN_VIEW });
  #picture;
  #seek;

  /**
   * @param {HTMLElement} picture
   * @param {(time: number) => void} seek Shows a moment, from 0 to 1.
   * @param {() => unknown} rewind Puts back whatever has changed since the last play.
   */
  constructor(picture, seek, rewind = () => {}) {
    this.#picture = picture;
    this.#seek = seek;
    this.button = button("Replay", async () => {
      await rewind();
      picture.scrollIntoView({ block: "nearest" });
      this.#play();
    });
    this.button.classList.add("qk-replay");
    if (stillness.matches) this.finish();
    else this.#set("waiting", 0);
  }

  /** The picture is drawn, so play as soon as it is seen. */
  ready() {
    if (this.state === "waiting") this.#watcher.observe(this.#picture);
  }

  finish() {
    this.#set("done", 1);
  }

  /** @param {Playback["state"]} state @param {number} time */
  #set(state, time) {
    this.#run += 1;
    this.#watcher.disconnect();
    this.#picture.dataset.play = this.state = state;
    this.#seek(time);
    for (const listener of this.listeners) listener();
  }

  /** For those who ask for reduced motion, the state before is held and then cut to the outcome. */
  #play() {
    this.#set("playing", 0);
    const [run, start] = [this.#run, performance.now() + PAUSE_MS];
    const frame = () => {
      if (run !== this.#run) return;
      const share = (performance.now() - start) / MOTION_MS;
      if (share >= 1) return this.finish();
      if (share > 0 && !stillness.matches) this.#seek(eased(share));
      requestAnimationFrame(frame);
    };
    frame();
  }
}
