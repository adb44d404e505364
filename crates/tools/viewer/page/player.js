// Play, pause, step and the slider: the controls that go through a run's steps.

import { find, offer } from "./dom.js";

/** In milliseconds, at normal speed. */
const FLIGHT = 750;
const REST = 450;

/** @type {[string, number][]} */
const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [`${speed === 0.5 ? "½" : speed}×`, speed]);

/**
 * @typedef {object} Drawn What the player has to know of the step on the screen.
 * @property {string} counter
 * @property {boolean} moved Whether a disk moves in it, which takes longer to watch.
 * @property {boolean} holdsBack Whether playing has to wait here.
 */

export class Player {
  index = 0;
  playing = false;
  #last = 0;
  #speed = 1;
  #showSpeed;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #holdsBack = false;
  #controls;
  #slider;
  #draw;

  /**
   * @param {HTMLElement} controls
   * @param {(flight: number) => Drawn} draw Draws the step at `index`.
   * @param {() => void} onSpeed
   */
  constructor(controls, draw, onSpeed) {
    this.#controls = controls;
    this.#draw = draw;
    this.#slider = /** @type {HTMLInputElement} */ (find(controls, "input"));
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    find(controls, ".back").addEventListener("click", () => this.seek(this.index - 1));
    find(controls, ".forward").addEventListener("click", () => this.seek(this.index + 1));
    find(controls, ".play").addEventListener("click", () => this.#toggle());
    this.#showSpeed = offer(find(controls, ".speeds"), SPEEDS, (speed) => {
      this.speed = speed;
      onSpeed();
    });
    this.speed = 1;
  }

  /** @returns {number} */
  get speed() {
    return this.#speed;
  }

  /** @param {number} wanted One that is not offered gives the normal speed. */
  set speed(wanted) {
    this.#speed = SPEEDS.some(([, speed]) => speed === wanted) ? wanted : 1;
    this.#showSpeed(this.#speed);
  }

  /**
   * @param {number} steps How many there are.
   * @param {number} index
   */
  load(steps, index) {
    this.#last = steps - 1;
    this.#slider.max = String(this.#last);
    this.seek(index);
  }

  /**
   * Pauses, and shows the step nearest to `index`.
   * @param {number} index
   */
  seek(index) {
    this.pause();
    this.go(Math.max(0, Math.min(index, this.#last)));
  }

  /** Plays on from this step, after a rest on it. */
  play() {
    this.#setPlaying(true);
    this.go(this.index);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#setPlaying(false);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it is one of the player's.
   */
  press(key) {
    if (key === " ") this.#toggle();
    else if (key === "arrowleft" || key === "pageup") this.seek(this.index - 1);
    else if (key === "arrowright" || key === "pagedown") this.seek(this.index + 1);
    else if (key === "home") this.seek(0);
    else if (key === "end") this.seek(Infinity);
    else return false;
    return true;
  }

  /**
   * Shows a step, and plays on from there if it was playing.
   * @param {number} index
   */
  go(index) {
    clearTimeout(this.#timer);
    this.index = index;
    if (index === this.#last) this.pause();
    const { counter, moved, holdsBack } = this.#draw(FLIGHT / this.#speed);
    this.#holdsBack = holdsBack;
    this.#slider.valueAsNumber = index;
    this.#slider.ariaValueText = counter;
    find(this.#controls, ".counter").textContent = counter;
    find(this.#controls, ".back").ariaDisabled = String(index === 0);
    find(this.#controls, ".forward").ariaDisabled = String(index === this.#last);
    if (this.playing && !holdsBack) {
      const wait = (FLIGHT + (moved ? REST : 0)) / this.#speed;
      this.#timer = setTimeout(() => this.go(index + 1), wait);
    }
  }

  #toggle() {
    if (this.playing) return this.pause();
    this.#setPlaying(true);
    if (this.index === this.#last) this.go(0);
    else if (!this.#holdsBack) this.go(this.index + 1);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    find(this.#controls, ".play").textContent = playing ? "Pause" : "Play";
  }
}
