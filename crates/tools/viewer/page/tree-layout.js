// Where each call goes in the drawn tree. Lengths are in pixels, before any zoom.

/** @import { Branch, CallTree } from "./tree.js" */
import { hierarchy, tree as tidyTree } from "d3-hierarchy";

import { known } from "./data.js";

export const FONT_SIZE = 15;
export const LINE = 17;
/** Between a box and its text. */
export const PADDING = 4;
const BETWEEN_BOXES = 6;
/** The height of an edge's slanting part: the least, and then better ones if there is room. */
const [LEAST_SLOPE, SLOPES] = [20, [50, 35]];

/** A smaller tree cannot be read, so it scrolls instead. */
const SMALLEST_SCALE = 0.6;

/**
 * @typedef {object} Style How labels are written.
 * @property {boolean} namesAll If not, a call to the caller's own function shows only arguments.
 * @property {number} columns Lines are broken after a comma, to stay within this many characters.
 */

/** @type {Style[]} From the easiest to read to the narrowest. */
const STYLES = [
  { namesAll: true, columns: Infinity },
  ...[48, 24, 16, 10, 6, 3].map((columns) => ({ namesAll: false, columns })),
];
const SCROLLING_STYLE = { namesAll: false, columns: 24 };

/**
 * @typedef {object} Box A call, with its result above it.
 * @property {Branch} branch
 * @property {string[]} label Its lines, as with the next two.
 * @property {string[]} leaves
 * @property {string[]} result
 * @property {number} width
 * @property {number} height
 * @property {number} resultWidth
 * @property {number} x Of its middle.
 * @property {number} y Of its top.
 * @property {number} stem How far above it the edge runs straight up, behind the result.
 */

/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {boxes: Map<Branch, Box>}} Layout */

const ruler = known(document.createElement("canvas").getContext("2d"));
ruler.font = `${FONT_SIZE}px ${getComputedStyle(document.body).getPropertyValue("--mono")}`;

/**
 * Lays the tree out in whichever style is largest in the `room`.
 * @param {CallTree} tree
 * @param {Branch[]} shown In order.
 * @param {Size} room
 * @param {number} leastWidth Of a box.
 * @returns {Layout & {fit: number, isLegible: boolean}} With the scale at which all of it fits.
 */
export function layOut(tree, shown, room, leastWidth = 24) {
  const attempt = (/** @type {Style} */ style, slope = LEAST_SLOPE, shape = room) => {
    const layout = place(
      shown.map((branch) => measure(tree, branch, style, leastWidth)),
      shape,
      slope,
    );
    const fit = Math.min(room.width / layout.width, room.height / layout.height);
    return { ...layout, style, fit, isLegible: fit >= SMALLEST_SCALE };
  };
  // A style that is harder to read has to be clearly larger.
  const best = STYLES.map((style) => attempt(style)).reduce((best, next) => {
    return best.fit < 0.95 && next.fit > best.fit * 1.1 ? next : best;
  });
  if (!best.isLegible) return attempt(SCROLLING_STYLE, LEAST_SLOPE, { ...room, height: Infinity });
  const taller = SLOPES.map((slope) => attempt(best.style, slope));
  return taller.find(({ fit }) => fit >= Math.min(best.fit, 1.2)) ?? best;
}

/**
 * @param {CallTree} tree
 * @param {Branch} branch
 * @param {Style} style
 * @param {number} leastWidth
 * @returns {Box}
 */
function measure(tree, branch, { namesAll, columns }, leastWidth) {
  const needsName = namesAll || branch.parent?.call.function !== branch.call.function;
  const text = (!needsName && tree.given(branch)) || tree.label(branch);
  // A call has as much room as the calls under it, however narrow each of those is.
  const room = branch.children.length > 1 ? columns * branch.below ** 0.7 : columns;
  const [label = [], leaves = [], result = []] = [
    text,
    tree.leaves(branch),
    tree.result(branch),
  ].map((text) => wrap(text, room));
  const widthOf = (/** @type {string[]} */ lines) => {
    return Math.max(leastWidth, ...lines.map((it) => ruler.measureText(it).width + 2 * PADDING));
  };
  const [width, resultWidth] = [widthOf([...label, ...leaves]), widthOf(result)];
  const height = (label.length + leaves.length) * LINE + 2 * PADDING;
  return { branch, label, leaves, result, width, height, resultWidth, x: 0, y: 0, stem: 0 };
}

/**
 * @param {string} text
 * @param {number} columns
 * @returns {string[]}
 */
function wrap(text, columns) {
  /** @type {string[]} */
  const lines = [];
  // A short list is not broken.
  const parts = [...text.matchAll(/(?:\[[^[\]]{0,10}\]|[^])*?(?:, (?!…)|^now |$)/gu)];
  for (const part of parts.map(([part]) => part.trimEnd()).filter(Boolean)) {
    const joined = `${lines.at(-1)} ${part}`;
    if (lines.length > 0 && joined.length <= columns) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

/**
 * Lays out the tree of each call that the top level makes, and sets those in rows like words.
 * @param {Box[]} all
 * @param {Size} room
 * @param {number} slope
 * @returns {Layout}
 */
function place(all, room, slope) {
  const boxes = new Map(all.map((box) => [box.branch, box]));
  const roots = all.filter(({ branch }) => !branch.parent);
  const trees = roots.map((root) => placeTree(root, boxes, slope));
  const area = trees.reduce((sum, { width, height }) => sum + width * height, 0);
  const widest = Math.max(...trees.map(({ width }) => width));
  const rowWidth = Math.max(widest, room.width, 1.2 * Math.sqrt((area * room.width) / room.height));

  let [left, top, width, height] = [0, 0, 1, 1];
  for (const tree of trees) {
    if (left + tree.width > rowWidth) [left, top] = [0, height];
    for (const box of tree.boxes) Object.assign(box, { x: box.x + left, y: box.y + top });
    left += tree.width;
    [width, height] = [Math.max(width, left), Math.max(height, top + tree.height)];
  }
  return { boxes, width, height };
}

/**
 * @param {Box} root
 * @param {Map<Branch, Box>} shown
 * @param {number} slope
 * @returns {Size & {boxes: Box[]}}
 */
function placeTree(root, shown, slope) {
  const span = (/** @type {Box} */ box) => Math.max(box.width, box.resultWidth) + BETWEEN_BOXES;
  const nodes = hierarchy(root, ({ branch }) =>
    branch.children.flatMap((it) => shown.get(it) ?? []),
  );
  /** @type {import("d3-hierarchy").TreeLayout<Box>} */
  const tidy = tidyTree();
  tidy.nodeSize([1, 1]).separation((a, b) => (span(a.data) + span(b.data)) / 2);

  let [left, right] = [0, 0];
  /** @type {Box[][]} */
  const levels = [];
  for (const { data: box, x } of tidy(nodes)) {
    box.x = x;
    [left, right] = [Math.min(left, x - span(box) / 2), Math.max(right, x + span(box) / 2)];
    (levels[box.branch.depth] ??= []).push(box);
  }
  let height = 0;
  for (const level of levels) {
    const stem = level.reduce((most, { result }) => Math.max(most, result.length * LINE + 6), 0);
    for (const box of level) Object.assign(box, { x: box.x - left, y: height + stem, stem });
    height += stem + level.reduce((most, box) => Math.max(most, box.height), 0) + slope;
  }
  return { boxes: levels.flat(), width: right - left, height: height - slope + LINE + 2 };
}
