// The drawn tree in its panel: it zooms, scrolls, and follows the current call.

/** @import { Branch, CallTree } from "./tree.js" */
/** @import { Moment } from "./tree-panel.js" */
import { reveal, styled } from "./dom.js";
import { drawTree } from "./tree-drawing.js";
import { FONT_SIZE, layOut } from "./tree-layout.js";

/** The size of the tree's text, against the page's, if it has to scroll and if it has room. */
const [SCROLLING, LARGEST] = [0.85, 1.2];

export class TreeCanvas {
  /** @type {(ReturnType<typeof layOut> & ReturnType<typeof drawTree>) | null} */
  #drawn = null;
  #scale = 1;
  /** Whether the user has chosen the scale. */
  #isZoomed = false;
  /** In pixels, since the pointer went down. */
  #dragged = 0;
  #box;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    box.addEventListener("wheel", (event) => {
      // Pinching a touchpad sends this too.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    });
    box.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType !== "mouse" || buttons !== 1) return;
      box.scrollBy(-movementX, -movementY);
      this.#dragged += Math.hypot(movementX, movementY);
    });
    box.addEventListener("pointerdown", () => (this.#dragged = 0));
  }

  /** @returns {boolean} If so, the click that ends it means nothing. */
  get wasDragged() {
    return this.#dragged > 5;
  }

  /**
   * @param {CallTree} tree
   * @param {Branch[]} shown
   */
  load(tree, shown) {
    // The page's type grows with the screen, and the tree's with it.
    const unit = parseFloat(getComputedStyle(this.#box).fontSize) / FONT_SIZE;
    const { offsetWidth, offsetHeight } = this.#box;
    const room = { width: (offsetWidth - 2) / unit, height: (offsetHeight - 2) / unit };
    const layout = layOut(tree, shown, room);
    this.#drawn = { ...layout, ...drawTree(layout), fit: layout.fit * unit };
    this.#box.replaceChildren(this.#drawn.picture);
    const usual = unit * (layout.isLegible ? Math.min(layout.fit, LARGEST) : SCROLLING);
    this.#setScale(this.#isZoomed ? this.#scale : usual);
  }

  /** @param {number} factor */
  zoom(factor) {
    const box = this.#box;
    const [across, down] = [box.clientWidth / 2, box.clientHeight / 2];
    const [left, top, before] = [box.scrollLeft, box.scrollTop, this.#scale];
    const least = Math.min(this.#drawn?.fit ?? 1, 0.5);
    this.#isZoomed = true;
    this.#setScale(Math.max(least, Math.min(before * factor, 4)));
    const growth = this.#scale / before;
    box.scrollTo((left + across) * growth - across, (top + down) * growth - down);
  }

  fit() {
    this.#isZoomed = this.#drawn?.isLegible === false;
    this.#setScale(Math.min(this.#drawn?.fit ?? 1, 2));
  }

  /**
   * @param {Moment} moment
   * @param {boolean} follows Whether to scroll to the current call.
   */
  show({ step, reach, current, hues }, follows) {
    if (!this.#drawn) return;
    for (const [branch, group] of this.#drawn.groups) {
      const { end, tone = "" } = branch.call;
      const ahead = branch.step > reach ? "unreached" : "later";
      const state = branch.step > step ? ahead : end && end.step <= step ? "done" : "open";
      const hue = hues.get(branch);
      const marks = `${branch === current ? "current" : ""} ${hue === undefined ? "" : "repeated"}`;
      const names = `branch ${state} ${tone} ${marks}`;
      if (group.getAttribute("class") === names) continue;
      group.setAttribute("class", names);
      group.style.setProperty("--hue", String(hue ?? 0));
    }
    const { boxes } = this.#drawn;
    const box = current ? boxes.get(current) : step === 0 && [...boxes.values()][0];
    if (!box || !follows) return;
    const scale = this.#scale;
    reveal(this.#box, (box.y - box.stem) * scale, (box.stem + box.height) * scale);
    reveal(this.#box, (box.x - box.width / 2) * scale, box.width * scale, "across");
  }

  /** @param {number} scale */
  #setScale(scale) {
    this.#scale = scale;
    const { width = 0, height = 0 } = this.#drawn ?? {};
    styled(this.#box, { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  }
}
