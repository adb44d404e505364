// The move's number in binary, over the disk that each bit stands for.

/** @import { Scene } from "../generated/types.js" */
import { tower } from "./board.js";
import { chip, find, make } from "./dom.js";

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
