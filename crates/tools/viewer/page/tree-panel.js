// The call tree's panel: its switches and folds, and the drawing or the outline.

/** @import { Run } from "../generated/types.js" */
/** @import { Branch } from "./tree.js" */
import { known } from "./data.js";
import { find, plural } from "./dom.js";
import { outlineAt } from "./outline.js";
import { Rows } from "./rows.js";
import { TreeCanvas } from "./tree-canvas.js";
import { CallTree } from "./tree.js";

/** A larger tree opens as an outline, and its drawing starts with the deeper levels folded. */
const MOST_DRAWN = 400;
/** Beside the visualizer's towers, there is room to draw the calls for three disks. */
const MOST_IN_VISUALIZER = 15;
/** The golden angle keeps neighbouring colours far apart. */
const HUE_STEP = 137.5;
const SWITCHES = ["outline", "repeats", "all"];

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} reach The calls up to this step can be read, so that a click can lead back.
 * @property {Branch | undefined} current
 * @property {Map<Branch, number>} hues Of the repeated calls, if they are picked out.
 */

export class TreePanel {
  /** @type {CallTree | null} */
  #tree = null;
  /** @type {Map<string, boolean>} The switches that the user has set. */
  #switches = new Map();
  /** @type {Map<number, boolean>} The calls that the user has folded or unfolded. */
  #folds = new Map();
  /** @type {Branch[]} */
  #shown = [];
  /** @type {Moment} */
  #moment = { step: 0, reach: 0, current: undefined, hues: new Map() };
  #drawnLevels = 0;
  #panel;
  #canvas;
  #outline;
  #onChange;

  /**
   * @param {HTMLElement} panel
   * @param {(step: number) => void} seek
   * @param {() => void} onChange
   */
  constructor(panel, seek, onChange) {
    this.#panel = panel;
    this.#onChange = onChange;
    this.#canvas = new TreeCanvas(find(panel, ".canvas"));
    this.#outline = new Rows(find(panel, ".rows"), seek);
    new ResizeObserver(() => this.#tree && this.#arrange()).observe(find(panel, ".body"));

    for (const name of SWITCHES) {
      find(panel, `[name=${name}]`).addEventListener("click", () => {
        this.#switches.set(name, !this.#isOn(name));
        this.#build(this.tree.run);
        onChange();
      });
    }
    find(panel, "[name=smaller]").addEventListener("click", () => this.#canvas.zoom(0.8));
    find(panel, "[name=larger]").addEventListener("click", () => this.#canvas.zoom(1.25));
    find(panel, "[name=fit]").addEventListener("click", () => this.#canvas.fit());
    find(panel, ".body").addEventListener("click", (event) => this.#click(event, seek), true);
    find(panel, ".body").addEventListener("keydown", ({ key }) => {
      if (key === "Enter" && this.#moment.current) this.#toggleFold(this.#moment.current);
    });
  }

  /** @returns {CallTree} */
  get tree() {
    return known(this.#tree);
  }

  /** @returns {Record<string, string>} */
  get state() {
    const folds = [...this.#folds].map(([index, isFolded]) => (isFolded ? index : `_${index}`));
    const switches = [...this.#switches].map(([name, isOn]) => [name, isOn ? "on" : "off"]);
    return { ...Object.fromEntries(switches), ...(folds.length > 0 && { folds: folds.join(".") }) };
  }

  /** @param {URLSearchParams} state */
  restore(state) {
    const set = SWITCHES.filter((name) => state.has(name));
    this.#switches = new Map(set.map((name) => [name, state.get(name) === "on"]));
    const folds = [...(state.get("folds") ?? "").matchAll(/(_?)(\d+)/g)];
    this.#folds = new Map(folds.map(([, open, index]) => [Number(index), !open]));
    this.#build(this.tree.run);
  }

  /** @param {Run} run */
  load(run) {
    this.#folds.clear();
    this.#moment = { ...this.#moment, step: 0, reach: 0 };
    this.#build(run);
  }

  /**
   * @param {number} step
   * @param {number} reach
   * @param {boolean} follows Whether to scroll to the current call.
   */
  show(step, reach, follows = true) {
    const { at, ended } = known(this.tree.run.steps[step]);
    let current = this.tree.branchOf((ended ?? at)[0]);
    for (let above = current?.parent; above; above = above.parent) {
      if (this.#isFolded(above)) current = above;
    }
    this.#moment = { ...this.#moment, step, reach, current };
    if (!this.#isOn("outline")) this.#canvas.show(this.#moment, follows);
    else this.#outline.show(outlineAt(this.tree, this.#shown, this.#moment), follows);
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  #isOn(name) {
    const chosen = this.#switches.get(name);
    if (name !== "outline") return chosen ?? false;
    const most = this.#panel.matches(".watch *") ? MOST_IN_VISUALIZER : MOST_DRAWN;
    return this.#drawnLevels === 0 || (chosen ?? this.tree.branches.length > most);
  }

  /**
   * @param {Branch} branch
   * @returns {boolean}
   */
  #isFolded({ index, depth }) {
    return this.#folds.get(index) ?? (depth >= this.#drawnLevels - 1 && !this.#isOn("outline"));
  }

  /** @param {Run} run */
  #build(run) {
    const panel = this.#panel;
    const tree = (this.#tree = new CallTree(run, this.#isOn("all")));
    this.#drawnLevels = tree.levelsWithin(MOST_DRAWN);
    const repeats = tree.repeats();
    const picked = this.#isOn("repeats") ? repeats : [];
    this.#moment.hues = new Map(
      picked.flatMap((group, index) => group.map((branch) => [branch, 60 + index * HUE_STEP])),
    );
    const again = picked.reduce((sum, group) => sum + group.length - 1, 0);
    const share = `${again.toLocaleString("en")} of ${plural(tree.branches.length, "call")}`;
    const tally = again > 0 ? `The same arguments as before: ${share}.` : "";
    find(panel, ".remark").textContent = `${tally} ${tree.omissions()}`.trim();

    find(panel, "[name=all]").hidden = tree.extras().length === 0;
    find(panel, "[name=repeats]").hidden = repeats.length === 0;
    find(panel, "[name=outline]").hidden = this.#drawnLevels === 0;
    for (const name of SWITCHES) find(panel, `[name=${name}]`).ariaPressed = `${this.#isOn(name)}`;
    find(panel, ".rows").hidden = !this.#isOn("outline");
    find(panel, ".canvas").hidden = find(panel, ".zoom").hidden = this.#isOn("outline");
    this.#arrange();
  }

  /** @param {boolean} follows */
  #arrange(follows = true) {
    this.#shown = this.tree.unfolded((branch) => this.#isFolded(branch));
    if (!this.#isOn("outline")) this.#canvas.load(this.tree, this.#shown);
    this.show(this.#moment.step, this.#moment.reach, follows);
  }

  /**
   * @param {MouseEvent} event
   * @param {(step: number) => void} seek
   */
  #click(event, seek) {
    const part = event.target instanceof Element && event.target.closest("[data-fold],[data-step]");
    if (!part || (part instanceof SVGElement && this.#canvas.wasDragged)) return;
    event.stopPropagation();
    const fold = part.getAttribute("data-fold");
    if (fold) this.#toggleFold(known(this.tree.branchOf(Number(fold))));
    else seek(Number(part.getAttribute("data-step")));
  }

  /** @param {Branch} branch */
  #toggleFold(branch) {
    this.#folds.set(branch.index, !this.#isFolded(branch));
    this.#arrange(false);
    this.#onChange();
  }
}
