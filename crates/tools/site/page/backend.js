// The backend of the site. The front end beside it is the lab's: see `lab/page/interface.js`.

import { downloadPacked, downloadText, settings } from "./download.js";
import { exercisesOf, handIn, handouts, isHandout } from "./handouts.js";
import { openHandout, openLinkedHandout } from "./handouts.js";
import { sendNoticesTo } from "./notices.js";
import { prepare } from "./python.js";
import { rust, withRuns } from "./rust.js";
import { read, update, write } from "./store.js";
import { files, hint, progress, rememberPass } from "./work.js";

/** @import { Backend, Sheet, Task, Verdict } from "../../lab/page/interface.js" */

const LANGUAGE = "language.txt";
/** The author of all that is not a handout. */
const COURSE = "course";

let running = new AbortController();

/** Stops whatever runs, and gives the signal that will stop the next. */
function takeTurn() {
  running.abort();
  running = new AbortController();
  return running.signal;
}

/** @type {(sheet: Sheet, task: Task, text: string, isTraced: boolean) => Promise<Verdict>} */
async function judge({ id }, { name }, text, isTraced) {
  const signal = takeTurn();
  const exercises = await exercisesOf(id);
  const secret = Math.random().toString(16).slice(2, 8);
  return withRuns(
    (replies) => {
      if (signal.aborted) throw new Error("The check was stopped.");
      return exercises.check(name, text, isTraced, secret, replies);
    },
    isHandout(id) ? id : COURSE,
    signal,
  );
}

/** @type {Backend} */
export const backend = {
  ...files,
  hint,
  progress,
  handouts,
  openHandout,
  handIn,

  async start(tell) {
    sendNoticesTo(tell);
    const { languages, book } = await settings();
    const usual = languages.find((it) => !it.obstacle)?.key ?? "";
    // A write, so that a browser that will not store anything is found out at once.
    await update(LANGUAGE, (old) => ({ [LANGUAGE]: old ?? usual }));
    const chosen = await read(LANGUAGE);
    const language = languages.find((it) => it.key === chosen)?.key ?? usual;
    return { languages, language, own: null, handout: await openLinkedHandout(), book };
  },

  async remember(language) {
    await write(LANGUAGE, language);
  },

  async course(language) {
    const course = JSON.parse(await downloadText(`course/${language}.json`));
    if ((await settings()).languages.some((it) => it.key === language && !it.obstacle)) {
      // While the student reads. After a failure, the first run tries again, and tells.
      Promise.allSettled([prepare(), exercisesOf(course.exercises.id)]);
    }
    return course;
  },

  async run({ id, name }, text, { input, args }) {
    const signal = takeTurn();
    const { run } = await rust();
    const author = isHandout(id) ? id.split("/", 2).join("/") : COURSE;
    return withRuns((replies) => run(name, text, input, args, replies), author, signal);
  },

  async stop() {
    takeTurn();
  },

  async recorded({ id, starter }) {
    return starter ? (await downloadPacked(`recorded/${id}`)).json() : null;
  },

  async check(sheet, task, text) {
    const verdict = await judge(sheet, task, text, false);
    if (verdict.passed) await rememberPass(sheet, task, text);
    return verdict;
  },

  trace: (sheet, task, text) => judge(sheet, task, text, true),
};
