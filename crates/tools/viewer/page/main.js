// Starts each view, shows the one that the address names, and passes keys on to it.

/** @import { Data } from "./data.js" */
import { find } from "./dom.js";
import { Game } from "./game.js";
import { startReplay } from "./replay.js";
import { Visualizer } from "./watch.js";

/** @typedef {{press(key: string): boolean, pause?(): void}} View */

/** @type {Data} */
const data = JSON.parse(find(document, "#data").textContent);

/** @type {(name: string) => HTMLElement} */
const section = (name) => find(document, `.view.${name}`);

/** @type {Map<string, View>} */
const views = new Map();
views.set("game", new Game(section("game"), data.game, data.disks));
views.set("watch", new Visualizer(section("watch"), data.watch, data.disks));
if (data.replay) views.set("replay", startReplay(section("replay"), data.replay));

/** @returns {string} */
function currentView() {
  const named = location.hash.slice(1);
  if (views.has(named)) return named;
  return data.replay ? "replay" : "watch";
}

function showCurrentView() {
  for (const [name, view] of views) {
    const shown = name === currentView();
    const link = find(document, `nav [href="#${name}"]`);
    link.hidden = false;
    link.ariaCurrent = shown ? "page" : null;
    section(name).hidden = !shown;
    if (!shown) view.pause?.();
  }
}

addEventListener("hashchange", showCurrentView);
showCurrentView();

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === " " && target instanceof HTMLButtonElement) return;
  if (views.get(currentView())?.press(key.toLowerCase())) event.preventDefault();
});

// A button keeps the focus only for keyboard users, so that after a click Space still means play.
addEventListener("click", ({ detail, target }) => {
  if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
});
