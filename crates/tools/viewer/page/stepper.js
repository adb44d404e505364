// The stepper: shows one step of a run in every panel that the run has something for.

/** @import { Run } from "./data.js" */
/** @import { Drawn } from "./player.js" */
import { drawBinary } from "./binary.js";
import { framesAt, known, words } from "./data.js";
import { announce, find, foldable, narrate, styled } from "./dom.js";
import { drawFindings } from "./findings.js";
import { Listing } from "./listing.js";
import { outputAt } from "./output.js";
import { Player } from "./player.js";
import { Rows } from "./rows.js";
import { Stack } from "./stack.js";
import { Stage } from "./stage.js";
import { treeAt } from "./tree.js";

/** Too small for the towers, the code and all of the findings at once. */
const CRAMPED = matchMedia("(height < 30rem), (width < 40rem) and (height < 45rem)");

export class Stepper {
  /** @type {Run | null} */
  #run = null;
  /** The furthest step that has been shown. */
  #reach = 0;
  /** Whether the step to be drawn has just been guessed. */
  #foretold = false;
  #view;
  #onChange;
  #player;
  #stage;
  #listing;
  #stack;
  #tree;
  #output;

  /**
   * @param {HTMLElement} view
   * @param {() => void} onChange
   */
  constructor(view, onChange) {
    const template = /** @type {HTMLTemplateElement} */ (find(document, "#stepper"));
    view.append(template.content.cloneNode(true));
    this.#view = view;
    this.#onChange = onChange;
    this.#player = new Player(find(view, ".transport"), (flight) => this.#draw(flight));
    this.#stage = new Stage(view, (step) => {
      this.#foretold = true;
      this.#player.go(step);
    });
    this.#listing = new Listing(find(view, ".listing"));
    this.#stack = new Stack(find(view, ".stack"));
    this.#tree = new Rows(find(view, ".tree .rows"), (step) => this.#player.seek(step));
    this.#output = new Rows(find(view, ".output .rows"), (step) => this.#player.seek(step));

    foldable(find(view, ".findings"), !CRAMPED.matches);
    foldable(find(view, ".stack"), true);
    foldable(find(view, ".tree"), true);
    foldable(find(view, ".binary"), false);
    find(view, ".predict").addEventListener("click", () => this.#togglePredict());
  }

  /** @returns {Record<string, string>} */
  get state() {
    const { index } = this.#player;
    return index === this.#run?.opening ? {} : { step: String(index) };
  }

  /** @param {URLSearchParams} state */
  restore(state) {
    const step = parseInt(state.get("step") ?? "");
    this.#player.seek(Number.isNaN(step) ? known(this.#run).opening : step);
  }

  /**
   * @param {Run} run
   * @param {boolean} keepsStep
   */
  load(run, keepsStep = false) {
    const { source, towers, output, calls } = run;
    const view = this.#view;
    this.#run = run;
    // A move list has nothing to give away, so all of it is shown at once.
    if (!keepsStep) this.#reach = source ? 0 : Infinity;
    view.classList.toggle("has-source", source !== null);
    view.classList.toggle("has-towers", towers !== null);
    find(view, ".listing").hidden = !source;
    find(view, ".calls-column").hidden = !source;
    find(view, ".stage").hidden = !towers;
    find(view, ".predict").hidden = !towers || !source;
    find(view, ".output").hidden = !output;
    find(view, ".binary").hidden = !view.matches(".watch");

    if (source) this.#listing.load(run.name, source);
    if (towers) this.#stage.load(towers);
    if (output) find(view, ".output h2").textContent = output.heading;
    const room = calls.reduce((deepest, { depth }) => Math.max(deepest, depth + 1), 1);
    styled(view, { room, tall: towers?.disks.length ?? 0 });
    drawFindings(find(view, ".findings"), run, (step) => this.#player.seek(step));
    this.#player.load(run.steps.length, keepsStep ? this.#player.index : 0);
  }

  play() {
    this.#player.play();
  }

  pause() {
    this.#player.pause();
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it was used.
   */
  press(key) {
    if (key === "escape") this.#player.go(this.#player.index);
    return this.#player.press(key) || this.#stage.press(key);
  }

  #togglePredict() {
    const predicting = !this.#stage.predicting;
    this.#stage.predicting = predicting;
    find(this.#view, ".predict").ariaPressed = String(predicting);
    // After the last move there is nothing to ask.
    this.#player.go(predicting && !this.#stage.asked ? 0 : this.#player.index);
  }

  /**
   * @param {number} flight
   * @returns {Drawn}
   */
  #draw(flight) {
    const run = known(this.#run);
    const index = this.#player.index;
    const step = known(run.steps[index]);
    const frames = framesAt(run, step.at);
    this.#reach = this.#stage.predicting ? index : Math.max(this.#reach, index);

    const says = step.says.map((part) => words(run, part));
    if (this.#foretold) says[0] = `Right! ${says[0]}`;
    narrate(this.#view, says, step.tone ?? (this.#foretold ? "good" : ""));
    this.#foretold = false;
    if (run.towers) this.#stage.show(run, index, frames.at(-1)?.call, flight);
    if (run.towers && this.#view.matches(".watch"))
      drawBinary(find(this.#view, ".binary"), this.#stage.scene);
    this.#stack.show(run, step, frames);
    this.#listing.show(step, frames);
    this.#tree.show(treeAt(run, index, this.#reach));
    if (run.output) this.#output.show(outputAt(run.output.rows, index, this.#reach));

    const scene = run.towers && this.#stage.scene;
    const moved = scene?.step === index && scene.moved !== null;
    const holdsBack = this.#stage.asked?.step === index + 1;
    // While playing, a screen reader could not keep up with every call.
    if (!this.#player.playing || moved || holdsBack) {
      announce(`${says.join("")} ${this.#stage.question}`.trim());
    }
    this.#onChange();
    const counter = scene
      ? outOf("Move", scene.moves, known(run.towers).moves)
      : outOf("Step", index, run.steps.length - 1);
    return { counter, moved, holdsBack };
  }
}

/**
 * @param {string} noun
 * @param {number} number
 * @param {number} total
 * @returns {string}
 */
function outOf(noun, number, total) {
  return `${noun} ${number.toLocaleString("en")} of ${total.toLocaleString("en")}`;
}
