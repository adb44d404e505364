// The visualizer: chooses which run of lesson 1 the stepper shows.

/** @import { Variant } from "../generated/types.js" */
import { known } from "./data.js";
import { find, offer } from "./dom.js";
import { Stepper } from "./stepper.js";

/** @typedef {"disks" | "calls" | "language"} Setting */

/** @type {Record<string, string>} */
const LABELS = {
  every: "Every call",
  top: "Top call only",
  rust: "Rust",
  python: "Python",
  java: "Java",
};
/** @type {Setting[]} */
const SETTINGS = ["disks", "calls", "language"];

export class Visualizer {
  /** @type {Variant | null} */
  #chosen = null;
  /** Whether the stepper's news has to wait, because a new address is on its way. */
  #loading = false;
  #variants;
  #usual;
  #stepper;
  #showChoices;

  /**
   * @param {HTMLElement} view
   * @param {Variant[]} variants
   * @param {number} disks
   * @param {URLSearchParams} settings
   * @param {(isNew?: boolean) => void} onChange
   */
  constructor(view, variants, disks, settings, onChange) {
    this.#variants = variants;
    this.#usual = known(variants.find((variant) => variant.disks === disks));
    this.#stepper = new Stepper(view, () => this.#loading || onChange());
    this.#showChoices = SETTINGS.map((setting) => {
      /** @type {[string, string][]} */
      const options = this.#values(setting).map((value) => [LABELS[value] ?? value, value]);
      const show = offer(find(view, `.choice.${setting}`), options, (value) => {
        this.#load(
          new URLSearchParams({ ...this.state, [setting]: value }),
          setting === "language",
        );
        onChange(true);
      });
      return () => show(String(known(this.#chosen)[setting]));
    });
    this.#load(settings, false);
  }

  /** @returns {Record<string, string>} */
  get state() {
    return { ...this.settings, ...this.#stepper.state };
  }

  /** @returns {Record<string, string>} Those that are not the usual ones. */
  get settings() {
    const chosen = known(this.#chosen);
    const changed = SETTINGS.filter((setting) => chosen[setting] !== this.#usual[setting]);
    return Object.fromEntries(changed.map((setting) => [setting, String(chosen[setting])]));
  }

  /** @param {URLSearchParams} state */
  restore(state) {
    this.#load(state, false);
    this.#stepper.restore(state);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it was used.
   */
  press(key) {
    return this.#stepper.press(key);
  }

  /** @returns {HTMLElement[]} */
  worksheet() {
    return this.#stepper.worksheet();
  }

  pause() {
    this.#stepper.pause();
  }

  /**
   * @param {Setting} setting
   * @returns {string[]}
   */
  #values(setting) {
    return [...new Set(this.#variants.map((variant) => String(variant[setting])))];
  }

  /**
   * @param {URLSearchParams} state A setting that it lacks, or has wrong, takes the usual value.
   * @param {boolean} keepsStep
   */
  #load(state, keepsStep) {
    /** @type {(setting: Setting) => string} */
    const wanted = (setting) =>
      this.#values(setting).find((value) => value === state.get(setting)) ??
      String(this.#usual[setting]);
    this.#chosen = known(
      this.#variants.find((variant) => {
        return SETTINGS.every((setting) => String(variant[setting]) === wanted(setting));
      }),
    );
    for (const show of this.#showChoices) show();
    this.#loading = true;
    this.#stepper.load(this.#chosen.run, keepsStep);
    this.#loading = false;
  }
}
