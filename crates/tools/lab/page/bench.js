// The editor, its file and its buttons: Run for a program, and Check for an answer.

import { find, make, offer } from "../../viewer/page/dom.js";
import { backend } from "./backend.js";
import { Editor } from "./editor.js";
import { anchor, nextTask } from "./exercises.js";
import { OpenFile } from "./file.js";
import { attempt, onPress, withCode } from "./notices.js";
import { linkTo, linkToTask } from "./place.js";
import { markOutdated, showNothing, showRan, showVerdict, showWaiting } from "./result.js";
import { onRunKey } from "./stepper.js";
import { setView, showCode, showStepper } from "./views.js";

/** @import { Task } from "./interface.js" */
/** @import { Scene } from "./place.js" */

/** Milliseconds after the last key press. */
const SAVE_AFTER = 300;

const stop = find(document, ".stop");
const args = /** @type {HTMLInputElement} */ (find(document, ".arguments"));
const input = /** @type {HTMLTextAreaElement} */ (find(document, ".input"));

export class Bench {
  #editor = new Editor(find(document, ".editor"), () => this.#edited());
  file = new OpenFile(this.#editor);
  #onProgress;
  /** @type {Scene | undefined} */
  #scene;
  #canRun = false;
  /** Only the answer to the latest run is wanted. */
  #runs = 0;
  /** @type {string | undefined} What went into the result that is showing. */
  #basis;
  #saveTimer = 0;

  /** @param {() => Promise<void>} onProgress Called when an answer may have a new state. */
  constructor(onProgress) {
    this.#onProgress = onProgress;
    const launch = () => attempt(() => this.#launch());
    onPress(".run", () => this.#launch());
    onPress(".check", () => this.#launch());
    onPress(".trace", () => this.#launch("trace"));
    onPress(".stop", () => (this.#scene?.task ? this.#forget() : backend.stop()));
    onPress(".undo", () => this.#editor.undo());
    for (const how of /** @type {const} */ (["reset", "keep-mine", "keep-theirs"])) {
      onPress(`.${how}`, () => this.file.settle(how));
    }
    onRunKey(launch);
    addEventListener("keydown", (event) => {
      const isCommand = event.ctrlKey || event.metaKey;
      if (event.key === "Enter" && (isCommand || event.target === args)) launch();
      else if (event.key === "s" && isCommand) attempt(() => this.file.sync());
      else return;
      event.preventDefault();
    });
    for (const box of [args, input]) box.addEventListener("input", () => this.#compare());
    // The user may be going to another editor or tab, or coming back from one.
    for (const type of ["focus", "blur", "visibilitychange"]) {
      addEventListener(type, () => this.#sync());
    }
    addEventListener("beforeunload", (event) => this.file.isSaved || event.preventDefault());
  }

  /**
   * The file that was open must be the scene's own, or else closed.
   * @param {Scene} scene
   * @param {string | null} obstacle Why its file cannot be run here.
   */
  async show(scene, obstacle) {
    const { task, file } = (this.#scene = scene);
    const recorded = obstacle && !task ? backend.recorded : undefined;
    this.#canRun = !obstacle;
    // An empty file is of no use in a language that can only be read.
    const isOnlyRead = recorded && !file.obstacle;
    offerFiles(
      scene,
      scene.files.filter((it) => it.starter || it === file || !isOnlyRead),
    );
    find(document, ".obstacle").replaceChildren(make("span", "", ...withCode(obstacle ?? "")));
    find(document, ".obstacle").hidden = !obstacle;
    find(document, ".launch").hidden = !this.#canRun;
    find(document, ".reset").hidden = !file.starter || Boolean(recorded);
    find(document, ".run").hidden = args.hidden = input.hidden = Boolean(task);
    find(document, ".check").hidden = !task;
    if (this.file.entry) return void (await this.file.sync());

    args.value = input.value = "";
    await this.#forget();
    await this.file.open(file, Boolean(recorded));
    const ran = await recorded?.call(backend, file);
    if (ran) showRan(ran, file.name, () => {});
  }

  #edited() {
    this.#compare();
    clearTimeout(this.#saveTimer);
    this.#saveTimer = window.setTimeout(() => this.#sync(), SAVE_AFTER);
  }

  #sync() {
    attempt(async () => {
      if (!this.file.isSaved || document.hasFocus()) await this.file.sync();
      if (this.#scene?.task) await this.#onProgress();
    }, false);
  }

  #inputs() {
    return JSON.stringify([this.#editor.text, args.value, input.value]);
  }

  #compare() {
    markOutdated(this.#basis !== undefined && this.#basis !== this.#inputs());
  }

  async #forget() {
    const wasRunning = stop.ariaDisabled === "false";
    this.#runs += 1;
    this.#basis = undefined;
    stop.ariaDisabled = "true";
    const advice = this.#scene?.task
      ? "Press Check when you want to try your answer."
      : "Press Run to see the output, and to step through the calls.";
    showNothing(this.#canRun ? advice : "");
    if (wasRunning) await backend.stop();
  }

  /** @param {"check" | "trace"} how What to do with an answer. */
  async #launch(how = "check") {
    showCode();
    if (!this.#canRun || !(await this.file.sync())) return;
    const scene = this.#scene;
    if (!scene || this.file.entry?.id !== scene.file.id) return;
    const [basis, number] = [this.#inputs(), ++this.#runs];
    stop.ariaDisabled = "false";
    showWaiting(scene.task ? "Checking…" : "Running…");
    try {
      const show = await (scene.task ? this.#judge(scene, scene.task, how) : this.#run(scene));
      if (number !== this.#runs) return;
      stop.ariaDisabled = "true";
      this.#basis = basis;
      show();
      this.#compare();
    } catch (error) {
      if (number !== this.#runs) return;
      await this.#forget();
      throw error;
    }
  }

  /**
   * @param {Scene} scene
   * @returns {Promise<() => void>} Shows the result.
   */
  async #run({ file }) {
    const text = this.#editor.text;
    const ran = await backend.run(file, text, { input: input.value, args: words(args.value) });
    return () => {
      showRan(ran, file.name, (line) => this.#editor.goTo(line));
      if (ran.line !== null && this.#editor.text === text) this.#editor.mark(ran.line);
      if (ran.page) showStepper();
    };
  }

  /**
   * @param {Scene} scene
   * @param {Task} task
   * @param {"check" | "trace"} how
   * @returns {Promise<() => void>} Shows the verdict.
   */
  async #judge(scene, task, how) {
    const verdict = await backend[how](scene.sheet, task, this.#editor.text);
    await this.#onProgress();
    return () => {
      showVerdict(verdict, task.file.name, task.kind !== "predict", [onwards(scene)]);
      if (verdict.page) setView("stepper");
      else if (how === "trace") throw new Error("The calls of this answer cannot be followed.");
      else if (document.body.dataset.view === "stepper") setView("text");
    };
  }
}

/**
 * @param {Scene} scene
 * @returns {HTMLElement} What to do after a pass.
 */
function onwards(scene) {
  const next = nextTask(scene);
  if (next) return make("p", "", "Next: ", anchor(linkToTask(scene, next), next.name));
  if (scene.lesson) return make("p", "", "You have passed all the exercises of this lesson.");
  return make("p", "", "You have passed them all. Press Hand in, above the task.");
}

/**
 * @param {Scene} scene
 * @param {Scene["files"]} files
 */
function offerFiles({ lesson, file }, files) {
  const group = find(document, ".files");
  const hadFocus = group.contains(document.activeElement);
  group.querySelector("div")?.remove();
  /** @type {[string, string][]} */
  const options = files.map(({ id, name }) => [name, id]);
  const go = (/** @type {string} */ id) => linkTo({ lesson: lesson?.name ?? "", file: id });
  offer(group, options, (id) => (location.hash = go(id)))(file.id);
  if (hadFocus) find(group, "[aria-pressed=true]").focus();
}

/**
 * @param {string} line
 * @returns {string[]} Split at spaces, except inside quotation marks.
 */
function words(line) {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((it) => it[1] ?? it[2] ?? it[0]);
}
