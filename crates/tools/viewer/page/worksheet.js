// What a run prints as: its code and its tree with blanks, and then the key on a page of its own.

/** @import { Branch, CallTree } from "./tree.js" */
import { known } from "./data.js";
import { make, styled } from "./dom.js";
import { numberedLines } from "./listing.js";
import { drawTree } from "./tree-drawing.js";
import { layOut } from "./tree-layout.js";

/** What the tree may take of a sheet of A4 or Letter, in pixels. */
const ROOM = { width: 660, height: 560 };
/** Wide enough to write in. */
const LEAST_BOX = 44;
const MOST_CALLS = 40;
const MOST_LINES = 16;

/**
 * @param {CallTree} tree
 * @returns {HTMLElement[]}
 */
export function worksheet(tree) {
  const { name, source, output } = tree.run;
  const printed = (output?.rows ?? []).filter(({ margin }) => margin !== "!");
  const lines = printed.map(({ pieces }) => pieces.map(([, text]) => text).join(""));
  const title = name || "The Tower of Hanoi";
  const layout = tree.branches.length > 0 ? legibleLayout(tree) : null;

  const sheet = make("section", "questions", make("h2", "", title, make("span", "", "Name:")));
  sheet.append(make("div", "listing", numberedLines(known(source))));
  const key = make("section", "answers", make("h2", "", `Key: ${title}`));
  if (layout) {
    const task = make("p", "", instructions(tree, layout));
    sheet.append(make("div", "task", task, picture(tree, layout, true)));
    key.append(picture(tree, layout, false));
  }
  if (lines.length > 0) {
    const asked = lines.slice(0, MOST_LINES);
    const part = asked.length < lines.length ? `the first ${asked.length} lines that` : "what";
    const list = (/** @type {string[]} */ texts) => {
      return make("ol", "printed", ...texts.map((text) => make("li", "", make("code", "", text))));
    };
    const task = make("p", "", `Write ${part} the program prints.`);
    sheet.append(make("div", "task", task, list(asked.map(() => ""))));
    key.append(make("div", "task", make("p", "", "The program prints:"), list(asked)));
  }
  return [sheet, key];
}

/**
 * As many of the top levels as can be read and filled in, or else the first calls of the top one.
 * @param {CallTree} tree
 * @returns {ReturnType<typeof layOut>}
 */
function legibleLayout(tree) {
  const attempt = (/** @type {Branch[]} */ shown) => layOut(tree, shown, ROOM, LEAST_BOX);
  for (let levels = tree.levelsWithin(MOST_CALLS); levels > 1; levels--) {
    const layout = attempt(tree.unfolded(({ depth }) => depth >= levels - 1));
    if (layout.isLegible) return layout;
  }
  for (let count = MOST_CALLS; ; count--) {
    const layout = attempt(tree.branches.filter(({ depth }) => depth < 2).slice(0, count));
    if (layout.isLegible || count === 1) return layout;
  }
}

/**
 * @param {CallTree} tree
 * @param {ReturnType<typeof layOut>} layout
 * @returns {string}
 */
function instructions(tree, { boxes }) {
  const all = [...boxes.values()];
  const sentences = [
    "Each box is a call. Write its arguments in the box.",
    all.some(({ branch }) => tree.hasResult(branch)) &&
      "Write what it returns in the space above it.",
    all.some(({ leaves }) => leaves.length > 0) &&
      "If it changes an argument, also write what that is when the call ends.",
    boxes.size < tree.branches.length &&
      `Only ${boxes.size} of the ${tree.branches.length.toLocaleString("en")} calls are drawn.`,
    tree.omissions(),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {CallTree} tree
 * @param {ReturnType<typeof layOut>} layout
 * @param {boolean} hasBlanks
 * @returns {HTMLElement}
 */
function picture(tree, layout, hasBlanks) {
  const { picture, groups } = drawTree(layout);
  for (const [branch, group] of groups) {
    group.setAttribute("class", "branch done");
    if (!hasBlanks) continue;
    const asked = [".leaves", branch.parent && ".label", tree.hasResult(branch) && ".result text"];
    for (const text of group.querySelectorAll(asked.filter(Boolean).join())) text.remove();
  }
  const scale = Math.min(layout.fit, 1.3);
  const size = { width: layout.width * scale, height: layout.height * scale };
  return styled(make("div", "canvas", picture), size);
}
