// Tells a linked node's links from its own fields.

/** @import { Held, Slot } from "./memory.js" */

/** @typedef {{own: Slot[], links: Slot[]}} LinkedNode A link leads to a node, or is empty. */

/**
 * @param {Held} held
 * @returns {boolean} Whether it is an object, or one of Rust's `Cons(1, …)`.
 */
export function isNode({ form, text, slots }) {
  return form === "fields" || (form === "tuple" && text !== "" && slots.length > 1);
}

/**
 * Looks through `Some(…)` and `RefCell { value: … }`.
 * @param {Slot} slot
 * @returns {Slot}
 */
export function unwrapped(slot) {
  let { held, changed } = slot;
  while (["Some", "RefCell"].includes(held.text) && held.form !== "text" && held.slots[0]) {
    changed = Math.max(changed, held.slots[0].changed);
    held = held.slots[0].held;
    if (held === slot.held) break;
  }
  return { key: slot.key, held, changed };
}

/**
 * @param {Slot} field
 * @returns {Slot[]} The nodes that it leads to: one, or a list of them, or none.
 */
function targets(field) {
  const slot = unwrapped(field);
  if (isNode(slot.held)) return [slot];
  const items = slot.held.form === "text" ? [] : slot.held.slots.map(unwrapped);
  return items.every(({ held }) => isNode(held)) ? items : [];
}

/**
 * @param {Held} root
 * @returns {Map<Held, LinkedNode>} Each node that can be reached from it.
 */
export function linkedNodes(root) {
  const nodes = new Set([root]);
  // A field that is a link in one node is an empty link in another, as with a leaf's `[]`.
  const linking = new Set();
  for (const { text, slots } of nodes) {
    for (const field of slots) {
      for (const { held } of targets(field)) {
        nodes.add(held);
        linking.add(`${text}.${field.key}`);
      }
    }
  }
  const split = (/** @type {Held} */ { text, slots }) => {
    /** @type {LinkedNode} */
    const node = { own: [], links: [] };
    for (const field of slots) {
      const { form, slots: items } = field.held;
      const isLink = linking.has(`${text}.${field.key}`);
      if (targets(field).length > 0) node.links.push(...targets(field));
      else if (form === "text" && (isLink || field.held.text === "None")) node.links.push(field);
      else if (!isLink || items.length > 0) node.own.push(field);
    }
    return node;
  };
  return new Map([...nodes].map((held) => [held, split(held)]));
}
