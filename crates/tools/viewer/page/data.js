// The shape of the JSON that the Rust code in ../src puts into the page. Pegs are the letters A, B
// and C, and a position has one letter for each disk, largest disk first.

/**
 * @typedef {object} Data
 * @property {number} disks The size to open with.
 * @property {WatchData} watch
 * @property {GameData} game
 * @property {ReplayData | null} replay
 */

/**
 * @typedef {object} Scene One moment of something that can be played.
 * @property {string} position
 * @property {number} moves How many have been made.
 * @property {string} says
 * @property {[from: string, to: string] | null} moved
 */

/**
 * @typedef {object} WatchData
 * @property {{lines: string[], steps: (number | null)[], edited: boolean}} listing
 *   With the index of each step's line.
 * @property {Card[]} cards
 * @property {Record<Depth, CallScene[]>[]} traces For one disk, then two, and so on.
 */

/** @typedef {"everyCall" | "topCallOnly"} Depth */

/**
 * @typedef {Scene & {stack: number[], trusted: number | null}} CallScene
 *   With indexes of cards, oldest frame first.
 */

/**
 * @typedef {object} Card A frame of the call stack.
 * @property {number} disks
 * @property {[from: string, to: string, spare: string]} pegs
 * @property {number} step
 * @property {string} status
 * @property {number | null} line An index into the listing.
 */

/**
 * @typedef {object} GameData
 * @property {number[]} sizes
 * @property {Outcome[]} outcomes
 * @property {Record<string, [left: number, hint: number | null, tries: number[]]>} positions
 *   The hint and the tries are indexes of outcomes.
 */

/** @typedef {{disk: number, from: string, to: string, refusal: string | null}} Outcome */

/**
 * @typedef {object} ReplayData
 * @property {string} name
 * @property {string[]} pegs What the file calls them.
 * @property {boolean} solved
 * @property {string[]} verdict Paragraphs.
 * @property {string} reading How the file was read.
 * @property {string | null} excerpt Which moves the scenes cover, unless that is all of them.
 * @property {number} moves How many the whole list has.
 * @property {number} focus The number of the move that matters most.
 * @property {number[]} disks Those that are drawn, largest first.
 * @property {number[]} buried How many more lie under them on each peg.
 * @property {ReplayScene[]} scenes
 */

/**
 * @typedef {Scene & {
 *   source: [line: number, text: string] | null,
 *   refused: [disk: number, from: string, to: string] | null,
 * }} ReplayScene
 */

export const PEGS = ["A", "B", "C"];

/**
 * The entry that the data promises is there.
 * @template T
 * @param {T | undefined} entry
 * @returns {T}
 */
export function known(entry) {
  if (entry === undefined) throw new Error("the page's data lacks an entry");
  return entry;
}
