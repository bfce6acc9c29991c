// A layer over a question's figure. It holds the student's drawing and, once that is released, the truth and the gap.

import { el, fill, newId, small, svg } from "../dom.js";
import { Axis, parsed, spoken } from "./axis.js";
import { curve } from "./curve.js";
import { heights } from "./heights.js";
import { position } from "./position.js";
import { span } from "./span.js";

/** @import {Plot} from "../plot.js" */
/** @import {Handle, DrawnInput, Move, Scales, Shape, Tool} from "./tool.js" */

/** @type {Record<string, (input: DrawnInput) => Tool>} */
const TOOLS = { position, span, heights, curve };

/** The index of the part that is drawn on the figure, or -1. @param {import("../types.js").Card} card */
export const drawnPart = (card) => card.parts.findIndex((part) => part.input.kind in TOOLS);

const STEP = 0.01; // of the axis, for one press of a key
/** @type {Record<string, number>} */
const KEYS = {
  ArrowRight: STEP,
  ArrowUp: STEP,
  ArrowLeft: -STEP,
  ArrowDown: -STEP,
  PageUp: 10 * STEP,
  PageDown: -10 * STEP,
  End: 1,
  Home: -1,
};

/** @type {WeakMap<Plot, Pad>} */
const pads = new WeakMap();

/** The figure's one pad, which its input and its card share. @param {Plot} plot @param {object} input */
export function padOf(plot, input) {
  const pad = pads.get(plot) ?? new Pad(plot, /** @type {DrawnInput} */ (input));
  pads.set(plot, pad);
  return pad;
}

class Pad {
  #crowd = svg("g", { class: "crowd" });
  #gap = svg("g", { class: "gap" });
  #own = svg("g", { class: "own" });
  #truth = svg("g", { class: "truth" });
  #handles = svg("g", { class: "handles" });
  #ground = svg("rect", { class: "ground" });
  #origin = svg("g", {}, this.#ground, this.#crowd, this.#gap, this.#own, this.#truth, this.#handles);
  #layer = svg("svg", { class: "qk-pad", role: "group", "aria-label": "Your drawing" }, this.#origin);
  #help = el("div", { id: newId() });
  /** @type {number[] | null} */
  #drawing = null;
  /** @type {number[][]} */
  #others = [];
  /** @type {{values: number[], moves: boolean} | null} */
  #key = null;
  /** @type {((text: string, done: boolean) => void) | null} */
  #onDraw = null;
  #showsStart = false;
  #time = 1;
  #current = 0; // the handle that was used last
  #plot;
  #input;
  #tool;

  /** @param {Plot} plot @param {DrawnInput} input */
  constructor(plot, input) {
    this.#plot = plot;
    this.#input = input;
    this.#tool = TOOLS[input.kind](input);
    Object.assign(this.#layer.dataset, { axis: input.axis, kind: input.kind });
    plot.frame.append(this.#layer);
    plot.element.append(this.#help);
    plot.listeners.add(() => this.#paint()).add(() => this.#paintCrowd());
    this.#layer.addEventListener("pointerdown", (event) => this.#stroke(event));
    // A key shows the help on keys for good, since hiding it again would move Submit from under a pointer.
    this.#layer.addEventListener("keyup", () => plot.element.classList.add("by-keyboard"));
  }

  /** Let it be drawn on, or with null stop that. @param {((text: string, done: boolean) => void) | null} onDraw */
  edit(onDraw) {
    this.#onDraw = onDraw;
    const keys = this.#tool.walks
      ? "By keyboard, left and right choose a point, and up and down move it."
      : "By keyboard, the arrow keys move a handle.";
    const byKeyboard = el("span", { class: "qk-keys" }, ` ${keys} Shift moves it further.`);
    fill(this.#help, onDraw && small(this.#tool.hint, byKeyboard));
    this.#paint();
  }

  /** Show a drawing that was typed or stored, or with null go back to the start. @param {(number | string)[] | null} drawing */
  show(drawing) {
    this.#drawing = drawing && parsed(drawing);
    this.#tool.reset?.(Boolean(drawing));
    this.#paint();
  }

  /** Show where a drawing starts, although nobody can draw here. */
  showStart() {
    this.#showsStart = true;
    this.#own.classList.add("start");
    this.#paint();
  }

  /** Lay a hall's drawings faintly over the figure. @param {(number | string)[][]} drawings */
  overlay(drawings) {
    this.#others = drawings.map(parsed);
    this.#layer.ariaLabel = `${drawings.length} drawings, laid over the figure`;
    this.#paintCrowd();
  }

  /** @param {(number | string)[]} values @param {string} colour @param {boolean} moves Or else it appears at the end. */
  reveal(values, colour, moves) {
    this.#key = { values: parsed(values), moves };
    this.#plot.element.style.setProperty("--truth", colour);
  }

  /** @param {number} time From 0, the state before, to 1. */
  seek(time) {
    this.#time = time;
    this.#paint();
  }

  get #values() {
    return this.#drawing ?? parsed(this.#input.start);
  }

  /** @returns {Scales} */
  get #scales() {
    const { view } = this.#plot;
    return {
      width: view.width(),
      height: view.height(),
      pixel: (axis, value) => view.scale(axis)(value) + (view.scale(axis).bandwidth?.() ?? 0) / 2,
      value: (axis, pixel) => view.scale(axis).invert(pixel),
    };
  }

  #paint() {
    const { view } = this.#plot;
    if (!view) return;
    const [scales, tool, [left, top], padding] = [this.#scales, this.#tool, view.origin(), view.padding()];
    this.#origin.setAttribute("transform", `translate(${left + padding.left} ${top + padding.top})`);
    this.#ground.setAttribute("width", String(scales.width));
    this.#ground.setAttribute("height", String(scales.height));
    this.#layer.dataset.state = !this.#onDraw ? "locked" : this.#drawing ? "drawn" : "untouched";
    const truth = this.#truthNow();
    /** @param {SVGElement} group @param {Shape[] | false | null} shapes */
    const put = (group, shapes) => group.replaceChildren(...(shapes || []).map((shape) => svg(...shape)));
    const showsOwn = Boolean(this.#drawing || this.#onDraw || this.#showsStart);
    put(this.#own, showsOwn && tool.shapes(this.#values, scales, "own"));
    put(this.#truth, truth && tool.shapes(truth, scales, "truth"));
    put(this.#gap, truth && this.#drawing && this.#time === 1 && tool.gap(this.#drawing, truth, scales));
    this.#moveHandles(this.#onDraw ? tool.handles(this.#values, scales) : [], scales);
  }

  /** Apart from the rest, which is painted for every frame of a reveal. The more there are, the fainter each is. */
  #paintCrowd() {
    if (!this.#plot.view || !this.#others.length) return;
    const [scales, tool, count] = [this.#scales, this.#tool, this.#others.length];
    const shapes = this.#others.flatMap((drawing, at) => {
      const rank = (at + 0.5) / count;
      return tool.faint?.(drawing, scales, rank) ?? tool.shapes(drawing, scales, "truth");
    });
    this.#crowd.style.setProperty("--faint", String(Math.min(0.6, Math.max(0.05, 1.3 / Math.sqrt(count)))));
    this.#crowd.replaceChildren(...shapes.map((shape) => svg(...shape)));
  }

  #truthNow() {
    if (!this.#key || (this.#time < 1 && !this.#key.moves)) return null;
    const [axis, start] = [new Axis(this.#input), parsed(this.#input.start)];
    return this.#key.values.map((value, at) => axis.between(start[at], value, this.#time));
  }

  /** Handles are moved and never made again, which would lose the focus. @param {Handle[]} handles @param {Scales} scales */
  #moveHandles(handles, scales) {
    if (handles.length !== this.#handles.children.length) {
      this.#handles.replaceChildren(...handles.map((_, at) => this.#handle(at)));
    }
    handles.forEach(({ x, y, label, value, low, high, quiet }, at) => {
      const element = this.#handles.children[at];
      const attributes = {
        class: quiet ? "quiet" : "",
        transform: `translate(${x} ${y})`,
        tabindex: this.#tool.walks && at !== this.#current ? -1 : 0,
        "aria-label": label,
        "aria-valuemin": low,
        "aria-valuemax": high,
        "aria-valuenow": Math.min(value, high),
        "aria-valuetext": spoken(value) + (this.#drawing ? "" : ", not yet drawn"),
      };
      for (const [name, given] of Object.entries(attributes)) element.setAttribute(name, String(given));
      const tag = /** @type {Element} */ (element.lastElementChild);
      tag.textContent = spoken(value);
      tag.setAttribute("x", String(Math.min(0, scales.width - Math.max(14, 4 * spoken(value).length) - x)));
      tag.setAttribute("y", y < 28 ? "27" : "-16");
    });
  }

  /** @param {number} at */
  #handle(at) {
    const orientation = this.#input.axis === "x" ? "horizontal" : "vertical";
    const slider = { role: "slider", "aria-orientation": orientation, "aria-describedby": this.#help.id };
    const [halo, knob] = [svg("circle", { class: "halo", r: 17 }), svg("circle", { class: "knob" })];
    const element = svg("g", slider, halo, knob, svg("text", {}));
    element.addEventListener("keydown", (event) => this.#press(event, at));
    return element;
  }

  /** @param {number} at */
  #focus(at) {
    /** @type {SVGElement | undefined} */ (this.#handles.children[at])?.focus({ preventScroll: true });
  }

  /** @param {Move} move @param {boolean} done */
  #draw({ drawing, handle }, done) {
    [this.#drawing, this.#current] = [drawing, handle];
    this.#paint();
    this.#focus(handle);
    this.#onDraw?.(this.#tool.text(drawing), done);
  }

  /** @param {KeyboardEvent} event @param {number} at */
  #press(event, at) {
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const share = KEYS[event.key] * (event.shiftKey && event.key.startsWith("Arrow") ? 5 : 1);
    if (this.#tool.walks && !/Up|Down/.test(event.key)) {
      const next = at + Math.round(share / STEP);
      this.#current = Math.min(Math.max(next, 0), this.#handles.children.length - 1);
      this.#paint();
      return this.#focus(this.#current);
    }
    this.#draw({ drawing: this.#tool.nudge(this.#values, at, share), handle: at }, true);
  }

  /** @param {PointerEvent} down */
  #stroke(down) {
    if (!this.#onDraw || !this.#plot.view || !down.isPrimary || down.button !== 0) return;
    down.preventDefault();
    this.#layer.setPointerCapture(down.pointerId);
    /** @param {PointerEvent} event */
    const point = (event) => {
      const { left, top } = this.#ground.getBoundingClientRect();
      return { x: event.clientX - left, y: event.clientY - top };
    };
    const [before, follow] = [this.#drawing, this.#tool.grab(this.#values, this.#scales, point(down))];
    const ended = new AbortController();
    /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => void} act */
    const on = (type, act) => {
      /** @param {PointerEvent} event */
      const listener = (event) => {
        if (event.pointerId !== down.pointerId) return;
        if (type !== "pointermove") ended.abort();
        act(event);
      };
      this.#layer.addEventListener(type, listener, { signal: ended.signal });
    };
    on("pointermove", (event) => this.#draw(follow(point(event)), false));
    on("pointerup", (event) => this.#draw(follow(point(event)), true));
    // The browser has taken the touch to scroll the page, so it was no drawing.
    on("pointercancel", () => {
      this.show(before);
      this.#onDraw?.(before ? this.#tool.text(before) : "", true);
    });
    this.#draw(follow(point(down)), false);
  }
}
