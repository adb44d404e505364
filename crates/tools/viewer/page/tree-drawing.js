// The call tree as a picture. tree.css colours each call by the classes that it is given later.

/** @import { Box, Layout } from "./tree-layout.js" */
/** @import { Branch } from "./tree.js" */
import { FONT_SIZE, LINE, PADDING } from "./tree-layout.js";

/**
 * A click should go to the `data-step` of what was clicked, or fold its `data-fold`.
 * @param {Layout} layout
 * @returns {{picture: SVGElement, groups: Map<Branch, SVGElement>}}
 */
export function drawTree({ boxes, width, height }) {
  const picture = shape("svg", { viewBox: `0 0 ${width} ${height}`, "font-size": FONT_SIZE });
  const groups = new Map();
  // Parents go on top, so that no edge crosses the button of a fold.
  for (const [branch, box] of [...boxes].reverse()) {
    const isFolded = !branch.children.some((child) => boxes.has(child));
    const group = shape(
      "g",
      { transform: `translate(${box.x} ${box.y})`, "data-call": branch.index },
      edge(box, branch.parent && boxes.get(branch.parent)),
      ...result(box),
      call(box),
      ...(branch.below > 0 ? [fold(box, isFolded)] : []),
    );
    groups.set(branch, group);
    picture.append(group);
  }
  return { picture, groups };
}

/**
 * @param {Box} box
 * @param {Box | undefined} parent
 * @returns {SVGElement}
 */
function edge({ x, y, stem }, parent) {
  const slope = parent ? `L${parent.x - x} ${parent.y + parent.height - y}` : "";
  return shape("path", { class: "edge", d: parent ? `M0 0V${-stem}${slope}` : "" });
}

/**
 * @param {Box} box
 * @returns {SVGElement}
 */
function call({ branch, label, leaves, width, height }) {
  return shape(
    "g",
    { class: "call", "data-step": branch.step },
    shape("rect", { x: -width / 2, width, height, rx: 6 }),
    ...lines(label, PADDING, "label"),
    ...lines(leaves, PADDING + label.length * LINE, "leaves"),
  );
}

/**
 * @param {Box} box
 * @returns {SVGElement[]}
 */
function result({ branch: { call }, result, resultWidth: width }) {
  if (!call.end) return [];
  const height = result.length * LINE + 2;
  const y = -height - 3;
  const isNothing = call.end.value === undefined || result[0] === "None";
  const kind = call.end.by ?? (isNothing ? "nothing" : "");
  const parts = [
    shape("rect", { x: -width / 2, y, width, height, rx: 9 }),
    ...lines(result, y + 1),
  ];
  return [shape("g", { class: `result ${kind}`, "data-step": call.end.step }, ...parts)];
}

/**
 * @param {Box} box
 * @param {boolean} isFolded
 * @returns {SVGElement}
 */
function fold({ branch, height }, isFolded) {
  const text = isFolded ? `+${branch.below}` : "−";
  const width = text.length * 7.5 + 10;
  return shape(
    "g",
    { class: isFolded ? "count" : "folder", "data-fold": branch.index },
    shape("title", {}, isFolded ? `Show ${branch.below} more` : "Fold the calls below"),
    shape("rect", { x: -width / 2, y: height - 1, width, height: LINE, rx: 8 }),
    ...lines([text], height - 1),
  );
}

/**
 * @param {string[]} texts
 * @param {number} top
 * @param {string} className
 * @returns {SVGElement[]}
 */
function lines(texts, top, className = "") {
  return texts.map((text, index) => {
    return shape("text", { class: className, y: top + (index + 0.5) * LINE }, text);
  });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
