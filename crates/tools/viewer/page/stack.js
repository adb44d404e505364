// The call stack, newest frame on top.

/** @import { Call, Frame, Place, Run, Step } from "./data.js" */
import { known, words } from "./data.js";
import { chip, find, make } from "./dom.js";

export class Stack {
  /** @type {Place[]} The places of the waiting frames that are drawn, oldest first. */
  #waiting = [];
  #panel;
  #list;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#list = find(panel, "ol");
    new ResizeObserver(() => this.#revealNewest()).observe(this.#list);
  }

  #revealNewest() {
    this.#list.scrollTop = -this.#list.scrollHeight;
  }

  /**
   * @param {Run} run
   * @param {Step} step
   * @param {Frame[]} frames Oldest first.
   */
  show(run, { ended, tone = "" }, frames) {
    // Most steps leave the waiting frames as they are, and there can be hundreds.
    const waiting = frames.slice(0, -1).map(({ place }) => place);
    const kept = waiting.filter((place, index) => place === this.#waiting[index]).length;
    while (this.#list.children.length > kept) this.#list.lastChild?.remove();
    this.#waiting = waiting;
    for (const { place } of frames.slice(kept)) {
      const kind = place === frames.at(-1)?.place ? `newest ${tone}` : "waiting";
      this.#list.append(frameRow(run, place, kind));
    }
    if (ended) this.#list.append(frameRow(run, ended, "ended"));
    this.#revealNewest();

    const call = frames.at(-1)?.call;
    const depth = frames.length > 1 ? `${frames.length} deep` : "";
    find(this.#panel, ".aside").textContent =
      call?.disks === undefined ? depth : signature(run, call);
  }
}

/**
 * @param {Run} run
 * @param {Call} call
 * @returns {string}
 */
function signature(run, call) {
  return `(${call.arguments.map(([name]) => words(run, name)).join(", ")})`;
}

/**
 * @param {Run} run
 * @param {Place} place
 * @param {string} kind
 * @returns {HTMLElement}
 */
function frameRow(run, place, kind) {
  const call = known(run.calls[known(place.call)]);
  const values = call.arguments.map(([name, value], index) => {
    if (call.disks !== undefined) return index === 0 ? chip(call.disks) : words(run, value);
    return make("span", "", make("var", "", `${words(run, name)}=`), words(run, value));
  });
  const given = values.flatMap((value, index) => (index > 0 ? [", ", value] : [value]));
  const code = make("code", "", `${words(run, call.function)}(`, ...given, ")");
  return make("li", `frame ${kind}`, code, " ", make("span", "status", words(run, place.status)));
}
