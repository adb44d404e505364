// The way to the other lessons, and to the handouts.

import { find } from "../../viewer/page/dom.js";
import { score } from "./exercises.js";
import { onPress } from "./notices.js";
import { linkTo } from "./place.js";

/** @import { Course, Sheet } from "./interface.js" */
/** @import { Scene } from "./place.js" */

const menu = /** @type {HTMLSelectElement} */ (find(document, "select.lesson"));

menu.addEventListener("change", () => turn(0));
onPress(".previous", () => turn(-1));
onPress(".next", () => turn(1));

/** @param {number} by */
function turn(by) {
  const option = menu.options[menu.selectedIndex + by];
  if (option) location.hash = linkTo({ [option.dataset.kind ?? ""]: option.value });
}

/**
 * @param {{ course: Course, handouts: Sheet[] }} shelf
 * @param {Scene} scene
 */
export function showMenu({ course: { lessons, exercises }, handouts }, scene) {
  /** @type {(kind: string, value: string, label: string) => HTMLOptionElement} */
  const option = (kind, value, label) => {
    const made = new Option(label, value, false, value === (scene.lesson?.name ?? scene.sheet.id));
    made.dataset.kind = kind;
    return made;
  };
  const options = [
    ...handouts.map(({ id, title }) => option("sheet", id, `Handout: ${title}`)),
    ...lessons.map(({ number, name, title }) => {
      const passed = score(
        exercises,
        exercises.tasks.filter((task) => task.lesson === number),
      );
      return option("lesson", name, passed.startsWith("0") ? title : `${title} (${passed})`);
    }),
  ];
  menu.replaceChildren(...options);
  find(document, ".previous").ariaDisabled = String(menu.selectedIndex === 0);
  find(document, ".next").ariaDisabled = String(menu.selectedIndex === options.length - 1);
  document.title = `${scene.task?.name ?? scene.lesson?.title} – Hanoi lab`;
}
