// Which values are reached in more than one way, and what in each is worth seeing.

/** @import { Held, Slot } from "./memory.js" */
import { make, styled } from "./dom.js";

/** Shapes, since a letter or a digit could be taken for a value. */
const SIGNS = ["●", "■", "▲", "◆", "★", "▼", "✚", "♥"];

export class Sharing {
  /** @type {Set<Held>} Those that are a part of another value. */
  parts = new Set();
  /** @type {Map<Held, number>} */
  #tags = new Map();
  /** @type {Map<Held, {latest: number, hasTag: boolean}>} */
  #summaries = new Map();

  /** @param {Slot[]} variables Oldest first, so that a tag stays the same as the stack grows. */
  constructor(variables) {
    const named = new Set(variables.map(({ held }) => held));
    const [seen, twice] = [new Set(), new Set()];
    const queue = [...variables];
    for (const { held } of queue) {
      if (seen.has(held)) twice.add(held);
      else for (const slot of held.slots) this.parts.add(slot.held) && queue.push(slot);
      seen.add(held);
    }
    for (const held of seen) {
      // Every node of a list that is linked both ways is reached twice, which is no news.
      const isNews = named.has(held) || held.form !== "fields";
      if (twice.has(held) && isNews) this.#tags.set(held, this.#tags.size);
    }
  }

  /**
   * @param {Held} held
   * @returns {HTMLElement[]} The sign that stands wherever it is reached, if it is shared.
   */
  tag(held) {
    const number = this.#tags.get(held);
    if (number === undefined) return [];
    const round = Math.floor(number / SIGNS.length);
    const sign = `${SIGNS[number % SIGNS.length]}${round > 0 ? round + 1 : ""}`;
    return [styled(make("span", "tag", sign), { hue: 260 + number * 137.5 })];
  }

  /**
   * @param {Slot} slot
   * @returns {{latest: number, hasTag: boolean}} Of everything in it. `latest` is a change's step.
   */
  summary({ held, changed }) {
    let summary = this.#summaries.get(held);
    if (!summary) {
      summary = { latest: held.changed, hasTag: this.#tags.has(held) };
      // It is stored first, as a part may lead back to it.
      if (held.slots.length > 0) this.#summaries.set(held, summary);
      for (const { latest, hasTag } of held.slots.map((slot) => this.summary(slot))) {
        summary.latest = Math.max(summary.latest, latest);
        summary.hasTag ||= hasTag;
      }
    }
    return { latest: Math.max(summary.latest, changed), hasTag: summary.hasTag };
  }
}
