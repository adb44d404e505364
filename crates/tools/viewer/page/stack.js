// The call stack, newest frame on top, above the variables of the top level.

/** @import { Call, Run } from "../generated/types.js" */
/** @import { Frame } from "./data.js" */
/** @import { Held, Slot } from "./memory.js" */
/** @import { CallTree } from "./tree.js" */
import { begun, framesAt, known, words } from "./data.js";
import { chip, find, make, plural } from "./dom.js";
import { Memory } from "./memory.js";
import { Sharing } from "./sharing.js";
import { Painter } from "./values.js";

/** Older frames are drawn only on request, which keeps a step quick. */
const MOST_FRAMES = 20;
const MOST_RESULTS = 4;

export class Stack {
  /** @type {Memory | null} */
  #memory = null;
  /** @type {Set<string>} The names of the variables that are shown whole. */
  #opened = new Set();
  #showsAll = false;
  #panel;
  #list;

  /**
   * @param {HTMLElement} panel
   * @param {() => void} redraw
   */
  constructor(panel, redraw) {
    this.#panel = panel;
    this.#list = find(panel, "ol");
    new ResizeObserver(() => this.#revealNewest()).observe(this.#list);
    find(panel, ".body").addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const name = target.closest(".variable")?.getAttribute("data-name");
      if (!name) this.#showsAll = true;
      else if (target.matches(".gap")) this.#opened.add(name);
      else this.#opened.delete(name);
      const { scrollTop } = this.#list;
      redraw();
      this.#list.scrollTop = scrollTop;
      this.#list.focus({ preventScroll: true });
    });
  }

  /** @param {Run} run */
  load(run) {
    this.#memory = new Memory(run);
  }

  /**
   * @param {CallTree} tree
   * @param {number} step
   * @param {Frame[]} frames Oldest first.
   */
  show(tree, step, frames) {
    const { run } = tree;
    const { ended, tone = "" } = known(run.steps[step]);
    const [newest, gone] = [frames.at(-1), ended && framesAt(run, ended).at(-1)];
    const older = this.#showsAll ? 0 : Math.max(frames.length - MOST_FRAMES, 0);
    const drawn = [...frames.slice(older), ...(gone ? [gone] : [])];
    const [globals = [], ...locals] = this.#variables(run, step, drawn);

    const rows = drawn.map((frame, index) => {
      const kind = frame === gone ? "ended" : frame === newest ? `newest ${tone}` : "waiting";
      const parts = [...known(locals[index]), ...received(tree, frame, step)];
      const status = make("span", "status", frame.status);
      const row = make("li", `frame ${kind}`, heading(run, frame.call), ...parts, status);
      return markLatest(row, step);
    });
    const more = make("li", "older", make("button", "", `Show ${plural(older, "older call")}`));
    this.#list.replaceChildren(...(older > 0 ? [more] : []), ...rows);
    // An error can come after the recording has ended, in calls that nobody saw.
    const wasInCall = run.steps[step - 1]?.at[0] !== null && step > 0;
    this.#list.dataset.empty = wasInCall ? "The calls were not recorded." : "No call is under way.";
    const topLevel = find(this.#panel, ".globals");
    topLevel.replaceChildren(make("span", "function", "Top level"), ...globals);
    markLatest(topLevel, step).hidden = globals.length === 0;
    this.#revealNewest();

    const depth = frames.length > 1 ? `${frames.length} deep` : "";
    find(this.#panel, ".aside").textContent =
      newest?.call.disks === undefined ? depth : signature(run, newest.call);
  }

  #revealNewest() {
    this.#list.scrollTop = -this.#list.scrollHeight;
  }

  /**
   * @param {Run} run
   * @param {number} step
   * @param {Frame[]} frames
   * @returns {HTMLElement[][]} The variables of the top level, and then those of each frame.
   */
  #variables(run, step, frames) {
    const owners = [null, ...frames.map(({ index }) => index)];
    const slots = known(this.#memory).variablesAt(owners, step);
    const sharing = new Sharing(slots.flat());
    const isUnwatched = step >= (run.memory.unwatched_from ?? Infinity);

    // A shared value is drawn once: inside whatever it is a part of, or else in the newest frame.
    const isPart = (/** @type {Slot} */ { held }) => sharing.parts.has(held);
    const wholes = slots.toReversed().flatMap((own) => own.filter((slot) => !isPart(slot)));
    /** @type {Set<Held>} */
    const drawn = new Set();
    const elements = new Map();
    for (const slot of [...wholes, ...slots.flat().filter(isPart)]) {
      const isOpen = this.#opened.has(slot.key);
      const isStale = (isUnwatched || slot.held.isStale) && !drawn.has(slot.held);
      const value = new Painter(sharing, drawn, isOpen).value(slot);
      const variable = make("span", "variable", make("var", "", slot.key), " ", value);
      variable.dataset.name = slot.key;
      if (isStale) variable.append(" ", make("span", "stale", "last seen"));
      if (isOpen && value.querySelector(".cell, .node"))
        variable.append(make("button", "", "less"));
      elements.set(slot, variable);
    }
    return slots.map((own) => own.map((slot) => elements.get(slot)));
  }
}

/**
 * Marks the latest change in a frame, and more strongly if it is this step's.
 * @param {HTMLElement} frame
 * @param {number} step
 * @returns {HTMLElement}
 */
function markLatest(frame, step) {
  const parts = [...frame.querySelectorAll("[data-changed]")];
  const when = (/** @type {Element} */ part) => Number(part.getAttribute("data-changed"));
  const latest = parts.reduce((latest, part) => Math.max(latest, when(part)), 0);
  for (const part of parts.filter((part) => when(part) === latest)) {
    part.classList.add("changed");
    part.classList.toggle("fresh", latest === step);
  }
  return frame;
}

/**
 * The latest results that the frame's own calls have given it.
 * @param {CallTree} tree
 * @param {Frame} frame
 * @param {number} step
 * @returns {HTMLElement[]}
 */
function received(tree, { index }, step) {
  const branch = tree.branchOf(index);
  const children = branch?.index === index ? branch.children : [];
  const back = children.slice(0, begun(children, step)).filter((child) => {
    return tree.hasResult(child) && known(child.call.end).step <= step;
  });
  const results = back.slice(-MOST_RESULTS).map((child) => {
    const result = make("code", "result", tree.result(child));
    result.title = `from ${tree.label(child)}`;
    return result;
  });
  const label = back.length > MOST_RESULTS ? "got …" : "got";
  return back.length > 0 ? [make("span", "received", make("var", "", label), ...results)] : [];
}

/**
 * @param {Run} run
 * @param {Call} call
 * @returns {string}
 */
function signature(run, call) {
  return `(${call.arguments.map(({ name }) => words(run, name)).join(", ")})`;
}

/**
 * The visualizer's calls have no variables, so they show their arguments here.
 * @param {Run} run
 * @param {Call} call
 * @returns {HTMLElement}
 */
function heading(run, call) {
  const name = words(run, call.function);
  if (call.disks === undefined) return make("code", "function", name);
  const pegs = call.arguments.slice(1).map(({ value }) => `, ${words(run, value)}`);
  return make("code", "", `${name}(`, chip(call.disks), ...pegs, ")");
}
