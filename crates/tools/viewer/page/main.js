// Starts each view, shows the one that the address names, and passes keys on to it.

/** @import { Data } from "../generated/types.js" */
import { readAddress, writeAddress } from "./address.js";
import { REDUCED_MOTION } from "./board.js";
import { known } from "./data.js";
import { find } from "./dom.js";
import { Game } from "./game.js";
import { Stepper } from "./stepper.js";
import { Visualizer } from "./watch.js";

/**
 * @typedef {object} View
 * @property {Record<string, string>} state What the address has to keep.
 * @property {Record<string, string>} [settings] What it keeps while another view is open.
 * @property {(state: URLSearchParams) => void} restore
 * @property {(key: string) => boolean} press Says whether the key was used.
 * @property {() => void} [pause]
 * @property {() => HTMLElement[]} [worksheet]
 */

/** @type {Data} */
const { book, file, course } = JSON.parse(find(document, "#data").textContent);

/** @type {Map<string, View>} The first is shown if the address names none. */
const views = new Map();
let currentView = "";

/** @type {(name: string) => HTMLElement} */
const section = (name) => find(document, `.view.${name}`);

/** @param {boolean} isNew Whether Back should undo the change. */
function remember(isNew = false) {
  const view = views.get(currentView);
  const others = [...views.values()].map(({ settings }) => settings);
  if (view) writeAddress(currentView, Object.assign({}, view.state, ...others), isNew);
}

/** @param {string} wanted */
function showView(wanted) {
  currentView = views.has(wanted) ? wanted : known([...views.keys()][0]);
  for (const [name, view] of views) {
    const link = find(document, `nav [href="#${name}"]`);
    link.hidden = views.size === 1;
    link.ariaCurrent = name === currentView ? "page" : null;
    section(name).hidden = name !== currentView;
    if (name !== currentView) view.pause?.();
  }
}

function followAddress() {
  const { view, state } = readAddress();
  showView(view);
  known(views.get(currentView)).restore(state);
}

const stepper = file && new Stepper(section("replay"), remember);
if (file && stepper) {
  stepper.load(file);
  views.set("replay", stepper);
  document.title = file.name;
  if (course) find(document, ".file").textContent = file.name;
}
if (course) {
  const game = new Game(section("game"), course.game, course.disks, remember);
  const { state } = readAddress();
  game.restore(state);
  views.set("watch", new Visualizer(section("watch"), course.watch, course.disks, state, remember));
  views.set("game", game);
}
if (file && !course) {
  // A program has only the one view, which needs all the room.
  find(document, "h1").textContent = file.name;
  find(document, "header").className = "unseen";
}
if (book) {
  find(document, ".book").setAttribute("href", book);
  find(document, ".book").hidden = false;
}
const opensPlain = location.hash === "";
followAddress();
if (opensPlain && !file?.source && !REDUCED_MOTION.matches) stepper?.play();

addEventListener("popstate", followAddress);

for (const name of views.keys()) {
  find(document, `nav [href="#${name}"]`).addEventListener("click", (event) => {
    event.preventDefault();
    if (name === currentView) return;
    showView(name);
    remember(true);
  });
}

addEventListener("beforeprint", () => {
  find(document, ".worksheet").replaceChildren(...(views.get(currentView)?.worksheet?.() ?? []));
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A presenter's remote control sends the two page keys, which no answer needs.
  const isTyped = event.target instanceof Element && event.target.matches(".question *");
  if (isTyped && !event.key.startsWith("Page")) return;
  if (views.get(currentView)?.press(event.key.toLowerCase())) event.preventDefault();
});
