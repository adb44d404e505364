// Play, pause, step and the slider: the controls that go through a list of scenes.

/** @import { Scene } from "./data.js" */
import { known } from "./data.js";
import { announce, find, offer, stamp } from "./dom.js";

/** In milliseconds, at normal speed. */
const FLIGHT = 750;
const REST = 450;

/** @type {[string, number][]} */
const SPEEDS = [0.5, 1, 2, 4, 16].map((speed) => [`${speed === 0.5 ? "½" : speed}×`, speed]);

/** @template {Scene} S */
export class Player {
  /** @type {S[]} */
  #scenes = [];
  #index = 0;
  #total = 0;
  #speed = 1;
  #playing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #controls;
  #slider;
  #draw;
  #holdsBack;

  /**
   * @param {HTMLElement} view
   * @param {(scene: S, duration: number) => void} draw
   * @param {() => boolean} holdsBack Whether playing has to wait before the next scene.
   */
  constructor(view, draw, holdsBack = () => false) {
    this.#draw = draw;
    this.#holdsBack = holdsBack;
    this.#controls = stamp(view, "transport");
    this.#slider = /** @type {HTMLInputElement} */ (find(this.#controls, "input"));
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    find(this.#controls, ".back").addEventListener("click", () => this.seek(this.#index - 1));
    find(this.#controls, ".forward").addEventListener("click", () => this.seek(this.#index + 1));
    find(this.#controls, ".play").addEventListener("click", () => this.#toggle());
    offer(find(this.#controls, ".speeds"), SPEEDS, this.#speed, (speed) => (this.#speed = speed));
  }

  /** @returns {S} */
  get scene() {
    return known(this.#scenes[this.#index]);
  }

  /** @returns {S | undefined} */
  get next() {
    return this.#scenes[this.#index + 1];
  }

  /**
   * @param {S[]} scenes
   * @param {number} total The number of moves, which the scenes may stop short of.
   */
  load(scenes, total = known(scenes.at(-1)).moves) {
    this.#total = total;
    this.#scenes = scenes;
    this.#index = 0;
    this.#slider.max = String(scenes.length - 1);
    this.pause();
    this.#go(0);
  }

  /**
   * Pauses, and shows the scene nearest to `index`.
   * @param {number} index
   */
  seek(index) {
    this.pause();
    this.#go(Math.max(0, Math.min(index, this.#scenes.length - 1)));
  }

  /** Shows the next scene, and plays on from there if it was playing. */
  advance() {
    this.#go(this.#index + 1);
  }

  /** Draws the same scene again, and looks again at whether playing has to wait. */
  refresh() {
    this.#go(this.#index);
  }

  /** Plays on from this scene, after a rest on it. */
  play() {
    this.#setPlaying(true);
    this.refresh();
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
    else if (key === "arrowleft") this.seek(this.#index - 1);
    else if (key === "arrowright") this.seek(this.#index + 1);
    else if (key === "home") this.seek(0);
    else if (key === "end") this.seek(Infinity);
    else return false;
    return true;
  }

  #toggle() {
    if (this.#playing) return this.pause();
    this.#setPlaying(true);
    if (!this.next) this.#go(0);
    else if (!this.#holdsBack()) this.advance();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    find(this.#controls, ".play").textContent = playing ? "Pause" : "Play";
  }

  /** @param {number} index */
  #go(index) {
    const flight = Math.abs(index - this.#index) === 1 ? FLIGHT / this.#speed : 0;
    this.#index = index;
    const { moves, moved, says } = this.scene;
    const counter = `Move ${moves.toLocaleString("en")} of ${this.#total.toLocaleString("en")}`;
    this.#slider.valueAsNumber = index;
    this.#slider.ariaValueText = counter;
    find(this.#controls, ".counter").textContent = counter;
    find(this.#controls, ".back").ariaDisabled = String(index === 0);
    find(this.#controls, ".forward").ariaDisabled = String(!this.next);
    // While playing, a screen reader could not keep up with every call.
    if (!this.#playing || moved || !this.next) announce(says);
    this.#draw(this.scene, flight);

    clearTimeout(this.#timer);
    if (!this.next) this.pause();
    if (this.#playing && !this.#holdsBack()) {
      this.#timer = setTimeout(() => this.advance(), (FLIGHT + (moved ? REST : 0)) / this.#speed);
    }
  }
}
