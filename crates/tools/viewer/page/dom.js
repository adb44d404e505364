// Small helpers for the document. Text only ever goes in as text, never as markup.

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Hands numbers to the style sheet, as custom properties.
 * @param {HTMLElement} element
 * @param {Record<string, number>} numbers
 * @returns {HTMLElement}
 */
export function styled(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * A disk's number on a patch of its colour.
 * @param {number} disk
 * @returns {HTMLElement}
 */
export function chip(disk) {
  return styled(make("span", disk === 0 ? "chip none" : "chip", String(disk)), { disk });
}

/**
 * Adds a row of buttons, of which one at a time is pressed. Pressing that one again does nothing.
 * @template T
 * @param {HTMLElement} group
 * @param {[label: string, value: T][]} options
 * @param {(value: T) => void} onChoose
 * @returns {(value: T) => void} Shows which is pressed.
 */
export function offer(group, options, onChoose) {
  const buttons = options.map(([label, value]) => {
    const button = make("button", "", label);
    button.addEventListener("click", () => {
      if (button.ariaPressed !== "true") onChoose(value);
    });
    return { button, value };
  });
  group.append(make("div", "", ...buttons.map(({ button }) => button)));
  return (chosen) => {
    for (const { button, value } of buttons) button.ariaPressed = String(value === chosen);
  };
}

/**
 * Lets the button of class `fold` hide and show the rest of a panel.
 * @param {HTMLElement} panel
 * @param {() => void} onChange
 * @returns {(isFolded: boolean) => void} Folds or unfolds it.
 */
export function foldable(panel, onChange) {
  const button = find(panel, ".fold");
  const set = (/** @type {boolean} */ isFolded) => {
    button.ariaExpanded = String(!panel.classList.toggle("folded", isFolded));
  };
  button.addEventListener("click", () => {
    set(button.ariaExpanded === "true");
    onChange();
  });
  return set;
}

/**
 * Scrolls `box` to put a part of it in the middle, unless that is well in view already.
 * `scrollIntoView` would scroll the towers off a phone's screen as well.
 * @param {HTMLElement} box
 * @param {number} start
 * @param {number} length
 * @param {"down" | "across"} way
 */
export function reveal(box, start, length, way = "down") {
  const scroll = way === "down" ? "scrollTop" : "scrollLeft";
  const spare = Math.max((way === "down" ? box.clientHeight : box.clientWidth) - length, 0);
  const margin = Math.min(length, spare / 2);
  const before = start - box[scroll];
  if (before < margin || before > spare - margin) box[scroll] = start - spare / 2;
}

/**
 * Writes the sentence above a view's panels.
 * @param {HTMLElement} view
 * @param {string[]} parts Words and code, by turns.
 * @param {string} tone
 */
export function narrate(view, parts, tone = "") {
  const nodes = parts.map((part, index) => (index % 2 ? make("code", "", part) : part));
  find(view, ".caption").replaceChildren(make("span", tone, ...nodes));
}

/**
 * Has a screen reader say `text`.
 * @param {string} text
 */
export function announce(text) {
  find(document, ".announcer").textContent = text;
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
