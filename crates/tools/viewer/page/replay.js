// The replay of a move list, beside its verdict and the moves as they were read.

/** @import { ReplayData, ReplayScene } from "./data.js" */
import { Board, REDUCED_MOTION } from "./board.js";
import { PEGS, known } from "./data.js";
import { find, make } from "./dom.js";
import { Player } from "./player.js";

/**
 * @param {HTMLElement} view
 * @param {ReplayData} data
 * @returns {Player<ReplayScene>}
 */
export function startReplay(view, data) {
  const board = new Board(view, null, data.pegs);
  board.reset(data.disks);
  const notes = Object.fromEntries(
    data.buried.map((count, index) => [
      known(PEGS[index]),
      count > 0 ? `+${count.toLocaleString("en")} below` : "",
    ]),
  );
  const list = find(view, ".moves ol");
  const rows = new Map(data.scenes.slice(1).map((scene) => [scene, moveRow(scene)]));
  list.append(...rows.values());

  const player = new Player(view, (/** @type {ReplayScene} */ scene, duration) => {
    const { position, refused, says } = scene;
    const [disk, from, to] = refused ?? [];
    const ghost = disk && to ? { disk, to, kind: /** @type {const} */ ("refused") } : null;
    board.show(position, { duration, notes, ghost, picked: from });
    board.say(says, refused ? "bad" : "");

    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = rows.get(scene);
    if (row) row.ariaCurrent = "step";
    // `scrollIntoView` would scroll the towers off a phone's screen as well.
    list.scrollTop = row ? row.offsetTop - (list.clientHeight - row.offsetHeight) / 2 : 0;
  });

  drawVerdict(view, data);
  const focus = data.scenes.findIndex((scene) => scene.moves === data.focus);
  find(view, ".verdict button").addEventListener("click", () => player.seek(focus));
  player.load(data.scenes, data.moves);
  if (!REDUCED_MOTION.matches) player.play();
  return player;
}

/**
 * @param {ReplayScene} scene
 * @returns {HTMLElement}
 */
function moveRow({ source, refused }) {
  const [line, text] = source ?? [0, ""];
  const place = make("span", "line", `line ${line.toLocaleString("en")}`);
  return make("li", refused ? "move illegal" : "move", place, make("span", "", text));
}

/**
 * @param {HTMLElement} view
 * @param {ReplayData} data
 */
function drawVerdict(view, { name, solved, verdict, reading, excerpt, focus }) {
  const panel = find(view, ".verdict");
  panel.classList.add(solved ? "good" : "bad");
  find(panel, "div").append(...verdict.map((paragraph) => make("p", "", paragraph)));
  find(panel, "button").textContent = `Go to move ${focus.toLocaleString("en")}`;
  find(view, ".file").textContent = name;
  find(view, ".reading").textContent = reading;
  if (excerpt) find(view, ".moves h2").textContent = excerpt;
}
