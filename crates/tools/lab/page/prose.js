// The text beside the editor, and the reader's place in it.

import { find } from "../../viewer/page/dom.js";
import { attempt } from "./notices.js";
import { address, linkTo } from "./place.js";
import { coloured } from "./syntax.js";

const article = find(document, ".prose");
const dialog = /** @type {HTMLDialogElement} */ (find(document, ".source"));

/** @type {Map<string, number>} How far down the reader was, by text and by entry in the history. */
const places = new Map();
let shown = { name: "", language: "", visit: "" };

find(dialog, "button").addEventListener("click", () => dialog.close());

/**
 * @param {string} html From `hanoi-front`, which lets no user's text through as markup.
 * @returns {DocumentFragment}
 */
export function fromHtml(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const { content } = template;
  for (const code of content.querySelectorAll("pre code")) {
    code.replaceChildren(...coloured(code.textContent, code.className.replace("language-", "")));
  }
  // So that the keyboard can scroll a wide one.
  for (const wide of content.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
  for (const link of content.querySelectorAll("a")) wire(link);
  return content;
}

/** @param {HTMLAnchorElement} link */
function wire(link) {
  const href = link.getAttribute("href") ?? "";
  if (href.startsWith("#")) {
    link.href = linkTo(Object.fromEntries(new URLSearchParams(href.slice(1))));
  } else if (href.startsWith("lessons/")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      attempt(() => showSource(href));
    });
  } else {
    link.target = "_blank";
  }
}

/** @param {string} href */
async function showSource(href) {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${href} could not be loaded.`);
  find(dialog, "h2").textContent = href.replace(/^lessons\/|\.txt$/g, "");
  find(dialog, "pre").replaceChildren(...coloured(await response.text(), shown.language));
  dialog.showModal();
  find(dialog, "pre").scrollTo(0, 0);
}

/**
 * Shows a text: where the reader left it, or at the heading that a new address names.
 * @param {string} name The same for the same text in any language.
 * @param {string} language
 * @param {() => Node[]} build Not called if that text is showing already.
 */
export async function showText(name, language, build) {
  for (const key of [shown.name, shown.visit]) places.set(key, article.scrollTop);
  if (name !== shown.name || language !== shown.language) article.replaceChildren(...build());
  if (history.state === null) history.replaceState(String(Math.random()), "");
  const current = (shown = { name, language, visit: history.state });

  const anchor = places.has(current.visit) ? null : address().get("at");
  const top = places.get(current.visit) ?? places.get(name) ?? 0;
  article.scrollTo(0, top);
  if (top === 0 && !anchor) return;
  // A picture that arrived later would push the place down.
  await Promise.allSettled([...article.querySelectorAll("img")].map((image) => image.decode()));
  if (current !== shown) return;
  if (anchor) article.querySelector(`#${CSS.escape(anchor)}`)?.scrollIntoView();
  else article.scrollTo(0, top);
}
