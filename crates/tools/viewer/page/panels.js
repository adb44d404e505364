// What the visualizer shows beside the towers: the call stack, the listing and the binary number.

/** @import { Card, Scene, WatchData } from "./data.js" */
import { tower } from "./board.js";
import { chip, find, make, styled } from "./dom.js";

/**
 * @param {HTMLElement} panel
 * @param {Card[]} cards Oldest first.
 * @param {Card | undefined} trusted A call that has been made without a look inside.
 * @param {number} room The most frames that there will be.
 */
export function drawStack(panel, cards, trusted, room) {
  const frames = cards.map((card) => frame(card, card === cards.at(-1) ? "newest" : "waiting"));
  if (trusted) frames.push(frame(trusted, "trusted"));
  styled(find(panel, "ol"), { room }).replaceChildren(...frames);
}

/**
 * @param {Card} card
 * @param {"waiting" | "newest" | "trusted"} kind
 * @returns {HTMLElement}
 */
function frame({ disks, pegs, step, status }, kind) {
  const call = make("code", "", "solve(", chip(disks), `, ${pegs.join(", ")})`);
  const row = make("li", `frame ${kind}`, call, make("span", "status", status));
  if (disks > 0 && kind !== "trusted") {
    const pips = [1, 2, 3].map((pip) => make("i", pip < step ? "past" : pip === step ? "now" : ""));
    row.append(make("span", "pips", ...pips));
  }
  return row;
}

/**
 * Marks the line that the newest call is at. Every call leaves its number beside its own line.
 * @param {HTMLElement} panel
 * @param {WatchData["listing"]} listing
 * @param {Card[]} cards
 */
export function drawListing(panel, { lines, steps, edited }, cards) {
  const rows = lines.map((line, index) => {
    const here = cards.filter((card) => card.line === index).map((card) => chip(card.disks));
    const calls = make("span", "calls", ...here);
    calls.ariaHidden = "true";
    const code = make("code", "code", ...highlight(line.trimStart()));
    const step = make(
      "span",
      "step",
      steps.includes(index) ? `step ${steps.indexOf(index) + 1}` : "",
    );
    const row = make("li", "", step, styled(code, { indent: line.search(/\S|$/) }), calls);
    if (cards.at(-1)?.line === index) row.ariaCurrent = "step";
    return row;
  });
  find(panel, "ol").replaceChildren(...rows);
  find(panel, ".edited").hidden = !edited;
}

/**
 * @param {string} line
 * @returns {(Node | string)[]}
 */
function highlight(line) {
  return line.split(/(\/\/.*|\b(?:pub|fn|if|else|return|let|mut|impl)\b)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return make("span", part.startsWith("//") ? "comment" : "keyword", part);
  });
}

/**
 * @param {HTMLElement} panel
 * @param {Scene} scene
 */
export function drawBinary(panel, { moves, position }) {
  const bits = moves.toString(2).padStart(position.length, "0");
  const lowest = bits.lastIndexOf("1");
  /** @type {(selector: string, contents: (Node | string)[]) => void} */
  const fill = (selector, contents) => {
    const cells = contents.map((cell, index) => make("td", index === lowest ? "lowest" : "", cell));
    const row = find(panel, selector);
    row.replaceChildren(find(row, "th"), ...cells);
  };
  fill(".bits", [...bits]);
  fill(".owners", tower(bits.length).map(chip));
  find(panel, "p").textContent =
    moves === 0
      ? "The rightmost 1 picks the disk that moves."
      : `Move ${moves}: the rightmost 1 picks disk ${bits.length - lowest}.`;
}
