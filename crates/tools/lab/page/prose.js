// The lesson's text, and the way to the other lessons.

import { find } from "../../viewer/page/dom.js";
import { linkTo } from "./api.js";
import { coloured } from "./editor.js";

/** @import { Lesson } from "./api.js" */

const article = find(document, ".prose");
const menu = /** @type {HTMLSelectElement} */ (find(document, ".course select"));
const [previous, next] = [find(document, ".previous"), find(document, ".next")];

menu.addEventListener("change", () => turn(0));
previous.addEventListener("click", () => turn(-1));
next.addEventListener("click", () => turn(1));

/** @param {number} by */
function turn(by) {
  const lesson = menu.options[menu.selectedIndex + by]?.value;
  if (lesson) location.hash = linkTo({ lesson });
}

/**
 * @param {Lesson} lesson
 * @param {keyof Lesson["html"]} chosen
 */
export function showLesson({ name, html, course }, chosen) {
  // A change of language keeps the reader's place.
  const top = article.dataset.lesson === name ? article.scrollTop : 0;
  article.dataset.lesson = name;
  menu.replaceChildren(
    ...course.map((it) => new Option(it.title, it.name, false, it.name === name)),
  );
  previous.ariaDisabled = String(menu.selectedIndex === 0);
  next.ariaDisabled = String(menu.selectedIndex === course.length - 1);
  document.title = `${menu.selectedOptions[0]?.text} – Hanoi lab`;

  // The course's own text, built into the program. Nothing of a user's goes in as markup.
  article.innerHTML = html[chosen];
  article.scrollTo(0, top);
  for (const language of ["rust", "python"]) {
    for (const code of article.querySelectorAll(`.language-${language}`)) {
      code.replaceChildren(...coloured(code.textContent ?? "", language));
    }
  }
  // So that the keyboard can scroll a wide one.
  for (const wide of article.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
  for (const link of article.querySelectorAll("a[href]")) {
    const href = link.getAttribute("href") ?? "";
    if (!href.startsWith("#")) link.setAttribute("target", "_blank");
    else link.setAttribute("href", linkTo(Object.fromEntries(new URLSearchParams(href.slice(1)))));
  }
}

/** @param {string} anchor */
export async function showHeading(anchor) {
  // A picture that arrived later would push the heading down.
  await Promise.allSettled([...article.querySelectorAll("img")].map((image) => image.decode()));
  article.querySelector(`#${CSS.escape(anchor)}`)?.scrollIntoView();
}
