// Reads the values in the frames as they are drawn.

/** @import { Page } from "playwright-core" */

/**
 * The variables of the newest frame and of the top level, with each "same as" followed to where
 * that is drawn. A list is `[1, 2]`, and a node with two links is `(left<key>right)`.
 * @param {Page} page
 * @returns {Promise<Record<string, string>>}
 */
export function variables(page) {
  return page.locator(".stack:visible").evaluate((stack) => {
    /** @type {(element: Element, selector: string) => Element[]} */
    const within = (element, selector) => [...element.querySelectorAll(`:scope > ${selector}`)];
    /** @type {(elements: Element[]) => string} */
    const list = (elements) => `[${elements.map(read).join(", ")}]`;

    /** @type {(element: Element | null | undefined) => string} */
    function read(element) {
      if (!element) return "missing";
      if (element.matches(".reference")) {
        const sign = element.querySelector(".tag")?.textContent;
        const tags = [...stack.querySelectorAll(":not(.reference) > .tag")];
        const homes = tags.filter((tag) => tag.textContent === sign);
        const home = homes.length === 1 ? homes[0]?.parentElement : null;
        return read(home?.matches(".node, .key") ? home.parentElement : home);
      }
      if (element.matches(".tagged, .nodes, .item, .cell")) return read(element.lastElementChild);
      if (element.matches(".cells")) return list(within(element, ":not(.type)"));
      if (element.matches(".grid")) return list(within(element, ".line:not(.heads)"));
      if (element.matches(".line")) return list(within(element, ".cell"));
      if (element.matches(".subtree")) {
        const key = element.querySelector(".atom, .empty")?.textContent ?? "";
        const [left, right] = within(element, ".subtrees > *");
        return left ? `(${read(left)}<${key}>${read(right)})` : key;
      }
      return element.textContent;
    }

    const all = stack.querySelectorAll(".globals .variable, .newest .variable");
    const entries = [...all].reverse().map(({ children: [name, value] }) => {
      return [name?.textContent, read(value)];
    });
    return Object.fromEntries(entries);
  });
}
