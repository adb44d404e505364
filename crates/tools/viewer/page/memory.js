// What each variable holds at a step, and when each part of it last changed.

/** @import { Form, Run } from "../generated/types.js" */
import { begun, known } from "./data.js";

/** A longer chain of links is not followed, as the browser's own stack has a limit. */
const DEEPEST = 600;

/**
 * @typedef {object} Held A value at one step. A thing that is shared is one object.
 * @property {Form | "text"} form
 * @property {string} text All of a text, or else the name of its type.
 * @property {Slot[]} slots
 * @property {boolean} isCut It has more items than were recorded.
 * @property {boolean} isStale It may have changed unseen.
 * @property {number} changed The step at which it last lost an item or became another text, or 0.
 */

/** @typedef {{key: string, held: Held, changed: number}} Slot A variable, an item or a field. */

/**
 * @typedef {object} Version
 * @property {number} step
 * @property {number | null} value
 * @property {boolean} isStale
 * @property {number} since The step at which it got this value.
 * @property {number | null} before The value that it had until then.
 */

export class Memory {
  /** @type {Map<number | null, Map<number, Version[]>>} By call, and then by name. */
  #variables = new Map();
  /** @type {Map<number, Version[]>} */
  #things = new Map();
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
    for (const [step, owner, name, value] of run.memory.variables) {
      const variables = this.#variables.get(owner) ?? new Map();
      this.#variables.set(owner, variables);
      addVersion(variables, name, step, value, false);
    }
    for (const [step, thing, value, isStale] of run.memory.things) {
      addVersion(this.#things, thing, step, value, isStale);
    }
  }

  /**
   * @param {(number | null)[]} owners Calls, or null for the top level.
   * @param {number} step
   * @returns {Slot[][]} The variables of each.
   */
  variablesAt(owners, step) {
    const look = { step, things: new Map() };
    return owners.map((owner) => {
      const start = owner === null ? 0 : known(this.#run.calls[owner]).step;
      return [...(this.#variables.get(owner) ?? [])].flatMap(([name, versions]) => {
        const { value = null, before = null, since = 0 } = versionAt(versions, step) ?? {};
        if (value === null) return [];
        // An argument is not a change.
        return this.#slot(this.#text(name), value, before, since > start ? since : 0, look, 0);
      });
    });
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  #text(index) {
    return String(this.#run.memory.values[index]);
  }

  /**
   * @param {string} key
   * @param {number} value
   * @param {number | null} before What was there until the step `since`.
   * @param {number} since
   * @param {{step: number, things: Map<number, Held>}} look
   * @param {number} depth
   * @returns {Slot}
   */
  #slot(key, value, before, since, look, depth) {
    const { values } = this.#run.memory;
    const now = known(values[value]);
    const changed = value === before ? 0 : since;
    if (typeof now === "number") return { key, held: this.#thing(now, look, depth), changed };
    const isEdited = typeof now === "object" && typeof values[before ?? -1] === "object";
    const held = this.#fill(plain(""), value, isEdited ? before : null, changed, look, depth);
    return { key, held, changed: isEdited ? 0 : changed };
  }

  /**
   * @param {number} thing
   * @param {{step: number, things: Map<number, Held>}} look
   * @param {number} depth
   * @returns {Held}
   */
  #thing(thing, look, depth) {
    const seen = look.things.get(thing);
    if (seen) return seen;
    const version = versionAt(this.#things.get(thing) ?? [], look.step);
    if (!version || depth > DEEPEST) return plain("…");
    const held = { ...plain(""), isStale: version.isStale };
    look.things.set(thing, held);
    return this.#fill(held, known(version.value), version.before, version.since, look, depth);
  }

  /**
   * Makes `held` the `value`, and marks where that differs from the one `before`.
   * @param {Held} held
   * @param {number} value
   * @param {number | null} before
   * @param {number} since
   * @param {{step: number, things: Map<number, Held>}} look
   * @param {number} depth
   * @returns {Held}
   */
  #fill(held, value, before, since, look, depth) {
    const { values } = this.#run.memory;
    const [now, old] = [known(values[value]), values[before ?? -1]];
    const changed = old === undefined ? 0 : since;
    if (typeof now !== "object") return Object.assign(held, { text: String(now), changed });

    const { form, name, items, keys, is_cut = false } = now;
    /** @type {{items: number[], keys: number[]}} */
    const had = typeof old === "object" ? old : { items: [], keys: [] };
    Object.assign(held, { form, text: name, isCut: is_cut });
    held.slots = items.map((item, index) => {
      const key = keys[index];
      const byKey = key === undefined || had.keys[index] === key ? index : had.keys.indexOf(key);
      const was = had.items[form === "set" ? had.items.indexOf(item) : byKey] ?? null;
      const label = key === undefined ? String(index) : this.#text(key);
      return this.#slot(label, item, was, changed, look, depth + 1);
    });
    if (items.length < had.items.length) held.changed = changed;
    return held;
  }
}

/**
 * @param {string} text
 * @returns {Held}
 */
function plain(text) {
  return { form: "text", text, slots: [], isCut: false, isStale: false, changed: 0 };
}

/**
 * @param {Version[]} versions
 * @param {number} step
 * @returns {Version | undefined}
 */
function versionAt(versions, step) {
  return versions[begun(versions, step) - 1];
}

/**
 * @param {Map<number, Version[]>} histories
 * @param {number} key
 * @param {number} step
 * @param {number | null} value
 * @param {boolean} isStale
 */
function addVersion(histories, key, step, value, isStale) {
  const versions = histories.get(key) ?? [];
  histories.set(key, versions);
  if (versions.at(-1)?.step === step) versions.pop();
  const last = versions.at(-1);
  if (last?.value === value) versions.push({ ...last, step, isStale });
  else versions.push({ step, value, isStale, since: step, before: last?.value ?? null });
}
