// The exercises behind each sheet: the course's own, and the handouts that the student has opened.

import { download, downloadText, settings } from "./download.js";
import { warn } from "./notices.js";
import { rust } from "./rust.js";
import { read, readAll, write } from "./store.js";

/** @import { Backend, Sheet } from "../../lab/page/interface.js" */
/** @import { Exercises } from "./rust.js" */

const FOLDER = "handouts/";
const FILE = "/handout.json";

/** @type {Map<string, Exercises>} */
const opened = new Map();

export const isHandout = (/** @type {string} */ id) => id.startsWith(FOLDER);

/** @param {string} id A sheet's. */
export async function exercisesOf(id) {
  const load = async () => {
    const json = isHandout(id) ? read(id + FILE) : downloadText(`${id}.json`);
    const [{ Exercises }, text] = await Promise.all([rust(), json]);
    return new Exercises(text ?? "");
  };
  const exercises = opened.get(id) ?? (await load());
  opened.set(id, exercises);
  return exercises;
}

/** @type {(id: string) => Promise<Sheet>} */
const sheetOf = async (id) => JSON.parse((await exercisesOf(id)).sheet(id));

/** @type {Backend["handouts"]} */
export async function handouts() {
  const paths = [...(await readAll(FOLDER)).keys()].filter((path) => path.endsWith(FILE));
  const sheets = paths.map((path) =>
    sheetOf(path.slice(0, -FILE.length)).catch((error) => {
      warn(`A handout cannot be shown, but your answers are kept. ${error.message}`);
      return [];
    }),
  );
  return (await Promise.all(sheets)).flat();
}

/** @type {Backend["openHandout"]} */
export async function openHandout(zip) {
  // One byte too many is enough for it to be refused.
  const start = zip.slice(0, (await settings()).maxHandout + 1);
  const [id, json] = (await rust()).unpackHandout(new Uint8Array(await start.arrayBuffer()));
  await write(id + FILE, json);
  return sheetOf(id);
}

/** @returns {Promise<string | null>} The id of the handout that `?handout=` names. */
export async function openLinkedHandout() {
  const name = new URLSearchParams(location.search).get("handout");
  if (!name) return null;
  try {
    if (new URL(name, import.meta.url).origin !== location.origin) {
      throw new Error('It is on another site. Download it, and press "Open a handout".');
    }
    let room = (await settings()).maxHandout;
    const zip = await download(name, (bytes) => {
      if ((room -= bytes) < 0) throw new Error("It is too large to be a handout.");
    });
    return (await openHandout(zip)).id;
  } catch (error) {
    warn(`The handout in this link cannot be opened. ${/** @type {Error} */ (error).message}`);
    return null;
  }
}

/** @type {Backend["handIn"]} */
export async function handIn({ id, tasks }) {
  const texts = await readAll(`${id}/`);
  const answers = tasks.map(({ file }) => texts.get(file.id) ?? file.starter);
  const zip = (await exercisesOf(id)).handIn(answers);
  return { zip: new Blob([zip], { type: "application/zip" }), notes: [] };
}
