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
 * Fills the element of class `name` from the template of that name.
 * @param {HTMLElement} view
 * @param {string} name
 * @returns {HTMLElement}
 */
export function stamp(view, name) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, `template#${name}`));
  const element = find(view, `.${name}`);
  element.append(template.content.cloneNode(true));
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
 * Adds a row of buttons, of which one at a time is pressed.
 * @template T
 * @param {HTMLElement} group
 * @param {[label: string, value: T][]} options
 * @param {T} initial
 * @param {(value: T) => void} onChoose
 */
export function offer(group, options, initial, onChoose) {
  const row = make("div", "");
  for (const [label, value] of options) {
    const button = make("button", "", label);
    button.ariaPressed = String(value === initial);
    button.addEventListener("click", () => {
      for (const other of row.children) other.ariaPressed = String(other === button);
      onChoose(value);
    });
    row.append(button);
  }
  group.append(row);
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
