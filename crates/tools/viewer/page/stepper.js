// The stepper: shows one step of a run in every panel that the run has something for.

/** @import { Run } from "../generated/types.js" */
/** @import { Drawn } from "./player.js" */
import { drawBinary } from "./binary.js";
import { framesAt, known, words } from "./data.js";
import { announce, find, foldable, narrate, offer, styled } from "./dom.js";
import { drawFindings } from "./findings.js";
import { Listing } from "./listing.js";
import { outputAt } from "./output.js";
import { Player } from "./player.js";
import { Quiz } from "./quiz.js";
import { Rows } from "./rows.js";
import { Stack } from "./stack.js";
import { Stage } from "./stage.js";
import { TreePanel } from "./tree-panel.js";
import { worksheet } from "./worksheet.js";

/** Too small for the towers, the code and all of the findings at once. */
const CRAMPED = matchMedia("(height < 30rem), (width < 40rem) and (height < 45rem)");
/** The panels that fold, and whether each starts folded. */
const FOLDS = { findings: CRAMPED.matches, stack: false, tree: false, binary: true };

/** @typedef {"" | "moves" | "calls"} Subject What Predict asks about, if it is on. */

export class Stepper {
  /** @type {Run | null} */
  #run = null;
  /** The furthest step that has been shown. */
  #reach = 0;
  /** @type {Subject} */
  #subject = "";
  /** Whether the step to be drawn has just been guessed. */
  #foretold = false;
  #view;
  #onChange;
  #player;
  #stage;
  #quiz;
  #listing;
  #stack;
  #tree;
  #output;
  #folds;
  #showSubject;

  /**
   * @param {HTMLElement} view
   * @param {() => void} onChange
   */
  constructor(view, onChange) {
    const template = /** @type {HTMLTemplateElement} */ (find(document, "#stepper"));
    view.append(template.content.cloneNode(true));
    this.#view = view;
    this.#onChange = onChange;
    const player = new Player(find(view, ".transport"), (flight) => this.#draw(flight), onChange);
    const seek = (/** @type {number} */ step) => player.seek(step);
    const redraw = () => player.go(player.index);
    const foretell = (/** @type {number} */ step) => {
      this.#foretold = true;
      player.go(step);
    };
    this.#player = player;
    this.#stage = new Stage(view, foretell, redraw);
    this.#quiz = new Quiz(find(view, ".quiz"), (step, pause) => {
      player.go(player.playing ? step : pause);
    });
    this.#listing = new Listing(find(view, ".listing"));
    this.#stack = new Stack(find(view, ".stack"), redraw);
    this.#tree = new TreePanel(find(view, ".tree"), seek, () => this.#followTree());
    this.#output = new Rows(find(view, ".output .rows"), seek);

    this.#folds = Object.entries(FOLDS).map(([name, isUsuallyFolded]) => {
      const panel = find(view, `.${name}`);
      const fold = foldable(panel, onChange);
      fold(isUsuallyFolded);
      return { name, isUsuallyFolded, panel, fold };
    });
    /** @type {[string, Subject][]} */
    const subjects = [
      ["Moves", "moves"],
      ["Calls", "calls"],
    ];
    this.#showSubject = offer(find(view, ".subjects"), subjects, (it) => this.#predict(it));
    find(view, ".predict").addEventListener("click", () => {
      this.#predict(this.#subject ? "" : "moves");
    });
    find(view, ".print").addEventListener("click", () => print());
  }

  /** @returns {Record<string, string>} */
  get state() {
    const { index, speed } = this.#player;
    const folds = this.#folds.flatMap(({ name, isUsuallyFolded, panel }) => {
      const isFolded = panel.matches(".folded");
      return isFolded === isUsuallyFolded ? [] : [[name, isFolded ? "folded" : "open"]];
    });
    return {
      ...(index !== this.#run?.opening && { step: String(index) }),
      ...(speed !== 1 && { speed: String(speed) }),
      ...(this.#subject && { predict: this.#subject }),
      ...Object.fromEntries(folds),
      ...this.#tree.state,
    };
  }

  /** @param {URLSearchParams} state */
  restore(state) {
    for (const { name, isUsuallyFolded, fold } of this.#folds) {
      fold(state.has(name) ? state.get(name) === "folded" : isUsuallyFolded);
    }
    this.#player.speed = Number(state.get("speed"));
    this.#setSubject(state.get("predict") ?? "");
    this.#tree.restore(state);
    const step = parseInt(state.get("step") ?? "");
    this.#player.seek(Number.isNaN(step) ? known(this.#run).opening : step);
  }

  /**
   * @param {Run} run
   * @param {boolean} keepsStep
   */
  load(run, keepsStep = false) {
    const { source, towers, output } = run;
    const view = this.#view;
    this.#run = run;
    // A move list has nothing to give away, so all of it is shown at once.
    if (!keepsStep) this.#reach = source ? 0 : Infinity;
    view.classList.toggle("has-source", source !== null);
    view.classList.toggle("has-towers", towers !== null);
    for (const part of [".listing", ".calls-column", ".predict", ".print"]) {
      find(view, part).hidden = !source;
    }
    find(view, ".stage").hidden = !towers;
    find(view, ".output").hidden = !output;
    find(view, ".binary").hidden = !view.matches(".watch");

    if (source) this.#listing.load(run);
    if (towers) this.#stage.load(towers);
    if (output) find(view, ".output h2").textContent = output.heading;
    drawFindings(find(view, ".findings"), run, (step) => this.#player.seek(step));
    this.#stack.load(run);
    this.#tree.load(run);
    const room = this.#tree.tree.levelsWithin(Infinity);
    const columns = (source?.text ?? "").split("\n").reduce((most, { length }) => {
      return Math.max(most, length);
    }, 0);
    styled(view, { room, columns, tall: towers?.disks.length ?? 0 });
    this.#player.load(run.steps.length, keepsStep ? this.#player.index : 0);
  }

  play() {
    this.#player.play();
  }

  pause() {
    this.#player.pause();
  }

  /** @returns {HTMLElement[]} */
  worksheet() {
    return this.#run?.source ? worksheet(this.#tree.tree) : [];
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it was used.
   */
  press(key) {
    if (key === "escape") this.#player.go(this.#player.index);
    return this.#player.press(key) || this.#stage.press(key);
  }

  /** The frames' results and Predict's questions are those of the calls that the tree shows. */
  #followTree() {
    const { run } = this.#tree.tree;
    const { index } = this.#player;
    this.#stack.show(this.#tree.tree, index, framesAt(run, known(run.steps[index]).at));
    if (this.#subject === "calls") this.#quiz.show(this.#tree.tree, index);
    this.#onChange();
  }

  /** @param {string} wanted Without towers, there are only calls to ask about. */
  #setSubject(wanted) {
    const { source, towers } = known(this.#run);
    const subject = !wanted || !source ? "" : towers && wanted !== "calls" ? "moves" : "calls";
    this.#subject = subject;
    this.#stage.predicting = subject === "moves";
    this.#quiz.hide();
    this.#showSubject(subject);
    this.#view.classList.toggle("predicting", subject !== "");
    find(this.#view, ".predict").ariaPressed = String(subject !== "");
    find(this.#view, ".subjects").hidden = !subject || !towers;
  }

  /** @param {Subject} wanted */
  #predict(wanted) {
    const player = this.#player;
    this.#setSubject(wanted);
    player.go(player.index);
    // After the last question there is nothing to ask.
    if (this.#subject && !this.#stage.asked && !this.#quiz.asked) player.go(0);
    if (!this.#quiz.asked) return;
    player.go(this.#quiz.asked.step - 1);
    this.#quiz.focus();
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
    this.#reach = this.#subject ? index : Math.max(this.#reach, index);

    const says = step.says.map((part) => words(run, part));
    if (this.#foretold) says[0] = `Right! ${says[0]}`;
    narrate(this.#view, says, step.tone ?? (this.#foretold ? "good" : ""));
    this.#foretold = false;
    if (this.#subject === "calls") this.#quiz.show(this.#tree.tree, index);
    if (run.towers) this.#stage.show(run, index, frames.at(-1)?.call, flight);
    if (run.towers && this.#view.matches(".watch"))
      drawBinary(find(this.#view, ".binary"), this.#stage.scene);
    this.#stack.show(this.#tree.tree, index, frames);
    this.#listing.show(step, frames);
    this.#tree.show(index, this.#reach);
    if (run.output) this.#output.show(outputAt(run.output, index, this.#reach));

    const scene = run.towers && this.#stage.scene;
    const moved = scene?.step === index && scene.moved !== null;
    const holdsBack = (this.#stage.asked ?? this.#quiz.asked)?.step === index + 1;
    // While playing, a screen reader could not keep up with every call.
    if (!this.#player.playing || moved || holdsBack) {
      announce(`${says.join("")} ${this.#stage.question || this.#quiz.question}`.trim());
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
