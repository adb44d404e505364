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
 * @param {boolean} open
 */
export function foldable(panel, open) {
  const button = find(panel, ".fold");
  const toggle = () => (button.ariaExpanded = String(!panel.classList.toggle("folded")));
  button.ariaExpanded = "true";
  button.addEventListener("click", toggle);
  if (!open) toggle();
}

/**
 * Scrolls `box` to put a part of it in the middle, unless that is well in view already.
 * `scrollIntoView` would scroll the towers off a phone's screen as well.
 * @param {HTMLElement} box
 * @param {number} top
 * @param {number} height
 */
export function reveal(box, top, height) {
  const spare = Math.max(box.clientHeight - height, 0);
  const margin = Math.min(height, spare / 2);
  const above = top - box.scrollTop;
  if (above < margin || above > spare - margin) box.scrollTop = top - spare / 2;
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
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
