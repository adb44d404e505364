// All that the page asks of the place where it runs.
//
// The page imports `backend` from "./backend.js", beside index.html. `hanoi lab` serves the one in
// this folder, and the site has another. The shapes marked (Rust) are made by `hanoi-front`.
// A method fails with an Error whose message is meant for the student.

/**
 * @typedef {object} Backend
 * @property {(tell: (notice: Notice) => void) => Promise<Start>} start Called once, first.
 * @property {(language: string) => Promise<void>} remember Keeps the choice for the next `start`.
 * @property {(language: string) => Promise<Course>} course
 *
 * @property {(file: Entry) => Promise<Stored>} load
 * @property {(file: Entry, text: string, version: string) => Promise<string | null>} save
 *   Gives the new version. If the file is no longer at `version`, it writes nothing and gives null.
 * @property {(file: Entry, text: string) => Promise<string>} backUp
 *   Keeps a text that is about to be replaced. Gives words that follow "The old text is in".
 *
 * @property {(file: Entry, text: string, given: Given) => Promise<Ran>} run
 * @property {() => Promise<void>} stop Ends the run, check or trace. So does starting another.
 * @property {(file: Entry) => Promise<Ran | null>} [recorded]
 *   The run of a lesson's own program, where there is an `obstacle` to running it.
 *
 * @property {(sheet: Sheet, task: Task, text: string) => Promise<Verdict>} check
 *   Remembers a pass. The text has just been saved.
 * @property {(sheet: Sheet, task: Task, text: string) => Promise<Verdict>} trace
 *   The verdict with a `page`: the case that fails, or else an example.
 * @property {(sheet: Sheet, task: Task) => Promise<number>} hint Gives how many are now shown.
 * @property {(sheet: Sheet) => Promise<Record<string, Progress>>} progress By the task's name.
 *
 * @property {() => Promise<Sheet[]>} handouts Those that have been opened before.
 * @property {(zip: Blob) => Promise<Sheet>} openHandout Opening it again keeps the answers.
 * @property {(sheet: Sheet) => Promise<{ zip: Blob, notes: string[] }>} handIn The saved answers.
 *
 * @property {() => Promise<File>} [exportWork] For a backend whose work is not ordinary files.
 * @property {(file: Blob) => Promise<void>} [importWork] The page reloads afterwards.
 */

/**
 * @typedef {object} Start
 * @property {Language[]} languages
 * @property {string} language The key of the one to open in.
 * @property {Entry | null} own The file that `hanoi lab FILE` named.
 * @property {string | null} handout The id of a handout to open on, if the address names no place.
 * @property {string | null} book Its address.
 *
 * @typedef {object} Language
 * @property {string} key As in `--language`.
 * @property {string} name
 * @property {string | null} obstacle Why its programs cannot run here, and the way out.
 *
 * @typedef {object} Notice A line above the page. It replaces the last one of its kind.
 * @property {"loading" | "warning"} kind
 * @property {string} text Empty to take it away.
 * @property {number} [done] From 0 to 1.
 */

/**
 * @typedef {object} Course (Rust) The whole course in one language.
 * @property {Lesson[]} lessons
 * @property {Sheet} exercises Its id is `exercises/LANGUAGE`.
 * @property {Entry} blank The empty file.
 *
 * @typedef {{ number: number, name: string, title: string, html: string, files: Entry[] }} Lesson
 *
 * @typedef {object} Entry (Rust) A file to edit.
 * @property {string} id Its path among the student's work, such as `01-recursive/try.rs`.
 * @property {string} name
 * @property {string | null} language A key, or null for the plain text of a prediction.
 * @property {string} starter Stands in until something is saved.
 * @property {string} [obstacle] Added by a backend that cannot run this one program.
 *
 * @typedef {object} Sheet (Rust) The course's exercises in one language, or a handout.
 * @property {string} id A folder among the student's work.
 * @property {string} title
 * @property {string} language
 * @property {Task[]} tasks
 *
 * @typedef {object} Task (Rust)
 * @property {string} name
 * @property {string} kind
 * @property {number | null} lesson
 * @property {string} html Has no markup of its author's, and loads nothing.
 * @property {string[]} hints HTML, likewise.
 * @property {Entry} file
 * @property {string} [obstacle] Added by a backend that cannot run this one task: why, and the way
 *   out. The page itself applies a language's obstacle to every task that is code.
 */

/**
 * @typedef {object} Stored
 * @property {string | null} text Null if there is no such file.
 * @property {string} version Changes whenever the file does.
 * @property {string} place Words that follow "Saved in".
 *
 * @typedef {{ input: string, args: string[] }} Given
 * @typedef {{ state: "new" | "started" | "passed", hints: number }} Progress
 *   "passed" only while the saved text is the one that passed.
 *
 * @typedef {object} Ran (Rust)
 * @property {"finished" | "failed" | "cut" | "not-compiled"} outcome
 * @property {string | null} stop Why it stopped, unless it finished.
 * @property {number | null} line Where.
 * @property {string | null} fault What is wrong, if it finished and printed an illegal move.
 * @property {string | null} summary
 * @property {string} output
 * @property {string} stderr
 * @property {string | null} page The stepper, as a whole page.
 *
 * @typedef {object} Verdict (Rust)
 * @property {boolean} passed
 * @property {string} label
 * @property {{ part: "case" | "words" | "code" | "towers" | "cause", text: string }[]} parts
 * @property {boolean} hasCase Whether `trace` has a case to show.
 * @property {string | null} page
 */

export {};
