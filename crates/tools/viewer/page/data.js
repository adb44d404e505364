// The shape of the JSON that the Rust code in ../src puts into the page. Pegs are the letters from
// A onwards, and a position has one letter for each disk, largest disk first.

/**
 * @typedef {object} Data
 * @property {string | null} book The address of the book that the page belongs to.
 * @property {Run | null} file The user's program or move list.
 * @property {{disks: number, watch: Variant[], game: GameData} | null} course
 *   With the size to open with.
 */

/** @typedef {{disks: number, calls: string, language: string, run: Run}} Variant */

/** @typedef {number} Words An index into a run's `texts`. */
/** @typedef {"" | "good" | "warn" | "bad"} Tone */

/**
 * @typedef {object} Run Anything that the stepper can step through.
 * @property {string} name
 * @property {string[]} texts
 * @property {Step[]} steps
 * @property {number} opening The step to show first.
 * @property {Call[]} calls In the order that they begin.
 * @property {Source | null} source
 * @property {{heading: string, rows: Row[]} | null} output
 * @property {Towers | null} towers
 * @property {Note[]} notes The first is the headline.
 * @property {string | null} reading How the moves were read.
 */

/**
 * @typedef {object} Step
 * @property {Words[]} says Words and code, by turns.
 * @property {Place} at The newest frame.
 * @property {Place} [ended] The frame that has just gone.
 * @property {Tone} [tone]
 */

/**
 * @typedef {object} Place How far a call, or the top level, has got.
 * @property {number | null} call An index into the calls.
 * @property {number | null} line From 1.
 * @property {Words} status
 */

/**
 * @typedef {object} Call
 * @property {Words} label
 * @property {Words} function
 * @property {[name: Words, value: Words][]} arguments
 * @property {number} depth From 0.
 * @property {Place} caller Where that waits meanwhile.
 * @property {number} step When it begins.
 * @property {[step: number, result: Words] | null} end
 * @property {Words[]} [roles] What it calls each peg.
 * @property {number} [disks] In the visualizer, the size of its tower.
 * @property {Tone} [tone]
 */

/**
 * @typedef {object} Source
 * @property {string} language
 * @property {string} text
 * @property {string[] | null} margin What stands beside each line, in place of its number.
 * @property {string | null} warning
 */

/**
 * @typedef {object} Row A line of output, or a move of a list.
 * @property {number} step When it begins.
 * @property {string} margin
 * @property {[step: number, text: string][]} pieces
 * @property {Tone} [tone]
 */

/**
 * @typedef {object} Towers
 * @property {string[]} pegs Their names.
 * @property {number[]} disks Those that are drawn, largest first.
 * @property {number[]} buried How many more lie under them on each peg.
 * @property {number} bundled How many of the smallest travel as one.
 * @property {number} moves How many there are in all, which the scenes may stop short of.
 * @property {Scene[]} scenes
 */

/**
 * @typedef {object} Scene The towers, from one step until the next scene's.
 * @property {number} step
 * @property {string} position
 * @property {number} moves How many have been made.
 * @property {[from: string, to: string] | null} moved
 * @property {number} [refused] The disk of an illegal move, or 0 if it has none.
 */

/** @typedef {{text: string, tone?: Tone, link: [label: string, step: number] | null}} Note */

/**
 * @typedef {object} GameData
 * @property {number[]} sizes
 * @property {Outcome[]} outcomes
 * @property {Record<string, [left: number, hint: number | null, tries: number[]]>} positions
 *   The hint and the tries are indexes of outcomes.
 */

/** @typedef {{disk: number, from: string, to: string, refusal: string | null}} Outcome */

/**
 * The entry that the data promises is there.
 * @template T
 * @param {T | undefined | null} entry
 * @returns {T}
 */
export function known(entry) {
  if (entry === undefined || entry === null) throw new Error("the page's data lacks an entry");
  return entry;
}

/**
 * @param {Run} run
 * @param {Words} index
 * @returns {string}
 */
export function words(run, index) {
  return known(run.texts[index]);
}

/**
 * How many of `entries`, which are in order, have begun by `step`.
 * @param {{step: number}[]} entries
 * @param {number} step
 * @returns {number}
 */
export function begun(entries, step) {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (known(entries[middle]).step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @typedef {{call: Call, place: Place}} Frame */

/**
 * The call stack when the program is at `place`, oldest frame first.
 * @param {Run} run
 * @param {Place} place
 * @returns {Frame[]}
 */
export function framesAt(run, place) {
  if (place.call === null) return [];
  const call = known(run.calls[place.call]);
  const frames = framesAt(run, call.caller);
  frames.push({ call, place });
  return frames;
}
