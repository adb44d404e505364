// Draws values: a list as cells, a list of lists as a grid, and linked nodes as a chain or a tree.
// Whatever has changed gets the step of that as its `data-changed`.

/** @import { LinkedNode } from "./links.js" */
/** @import { Held, Slot } from "./memory.js" */
/** @import { Sharing } from "./sharing.js" */
import { known } from "./data.js";
import { make } from "./dom.js";
import { isNode, linkedNodes, unwrapped } from "./links.js";

/** A longer row is shortened to its ends, and to what has changed or is shared. */
const [MOST_ITEMS, FEWEST_ITEMS] = [10, 7];
/** How many levels of a tree, or of values inside values, are drawn whatever has changed. */
const LEVELS = 4;
/** About how many items a value is drawn with, before it is opened and after. */
const [BUDGET, OPEN_BUDGET] = [200, 5000];

/** Draws the value of one variable. */
export class Painter {
  #sharing;
  #drawn;
  #isOpen;
  #budget;

  /**
   * @param {Sharing} sharing
   * @param {Set<Held>} drawn Those that are on the screen already, to which this adds.
   * @param {boolean} isOpen Whether the user has asked for all of it.
   */
  constructor(sharing, drawn, isOpen) {
    this.#sharing = sharing;
    this.#drawn = drawn;
    this.#isOpen = isOpen;
    this.#budget = isOpen ? OPEN_BUDGET : BUDGET;
  }

  /**
   * @param {Slot} slot
   * @param {number} depth
   * @returns {HTMLElement}
   */
  value(slot, depth = 0) {
    const inner = unwrapped(slot);
    const { held, changed } = isNode(inner.held) && !this.#drawn.has(slot.held) ? inner : slot;
    const tags = this.#sharing.tag(held);
    if (held.form === "text") {
      return marked(make("span", "atom", ...tags, held.text), changed, held.changed);
    }
    if (this.#drawn.has(held)) return marked(this.#reference(held), changed);
    if (this.#budget < 0 || (depth >= LEVELS && !this.#isOpen)) return gap();
    const nodes = isNode(held) ? linkedNodes(held) : new Map();
    if (held !== slot.held) this.#drawn.add(slot.held);
    if (nodes.size > 1) {
      const outer = held === slot.held ? [] : this.#sharing.tag(slot.held);
      return marked(make("span", "tagged", ...outer, this.#linked(held, nodes, depth)), changed);
    }
    this.#drawn.add(held);
    const whole = marked(this.#compound(held, depth + 1), changed, held.changed);
    return make("span", "tagged", ...tags, whole);
  }

  /**
   * @param {Held} held
   * @returns {HTMLElement}
   */
  #reference(held) {
    const tags = this.#sharing.tag(held);
    return make("span", "reference", ...(tags.length > 0 ? ["same as ", ...tags] : ["↩"]));
  }

  /**
   * @param {Held} held
   * @param {number} depth
   * @returns {HTMLElement}
   */
  #compound(held, depth) {
    const { form, text, slots } = held;
    const draw = (/** @type {Slot} */ slot) => this.value(slot, depth);
    if (form === "list" && slots.length > 0 && slots.every(({ held }) => held.form === "list")) {
      return this.#grid(held, depth);
    }
    if (form === "tuple" || form === "set" || slots.length === 0) {
      const [open, close] = { list: "[]", set: "{}", map: "{}" }[String(form)] ?? "()";
      const items = this.#shortened(held, draw).flatMap((item) => [", ", item]);
      return make("span", "inline", `${text}${open}`, ...items.slice(1), known(close));
    }
    const cells = this.#shortened(held, (slot) => {
      return make("span", "item", make("span", "key", slot.key), make("span", "cell", draw(slot)));
    });
    return make("span", `cells ${form}`, ...(text ? [make("span", "type", text)] : []), ...cells);
  }

  /**
   * @param {Held} held
   * @param {number} depth
   * @returns {HTMLElement}
   */
  #grid(held, depth) {
    const focus = held.slots[this.#latest(held.slots)]?.held.slots ?? [];
    const width = held.slots.reduce((most, row) => Math.max(most, row.held.slots.length), 0);
    const columns = this.#kept(width, [this.#latest(focus)]);
    const rows = this.#shortened(held, ({ key, held: row, changed }) => {
      const label = make("span", "key", key, ...this.#sharing.tag(row));
      // A row that is in the grid twice is drawn twice, under one sign, to keep the grid's shape.
      this.#drawn.add(row);
      const draw = (/** @type {Slot} */ slot) => make("span", "cell", this.value(slot, depth + 1));
      const cells = row.slots.length > 0 ? this.#shortened(row, draw, columns) : ["[]"];
      return marked(make("span", "line", label, ...cells), changed, row.changed);
    });
    const numbers = pick([...Array(width).keys()], columns, (it) => make("span", "key", `${it}`));
    const heads = numbers.map((head) => (head.matches(".gap") ? make("span", "key") : head));
    return make("span", "grid", make("span", "line heads", make("span", "key"), ...heads), ...rows);
  }

  /**
   * @param {Held} root
   * @param {Map<Held, LinkedNode>} nodes
   * @param {number} depth
   * @returns {HTMLElement}
   */
  #linked(root, nodes, depth) {
    const top = { key: "", held: root, changed: 0 };
    if ([...nodes.values()].some(({ links }) => links.length > 1)) {
      return make("span", "nodes", this.#subtree(top, nodes, depth, 1));
    }
    // Each node has one link, so they were found in order.
    const slots = [top, ...[...nodes.values()].flatMap(({ links }) => links)];
    const ownChange = (/** @type {Slot} */ slot) => {
      const own = nodes.get(slot.held)?.own ?? [];
      return Math.max(slot.changed, ...own.map((field) => this.#sharing.summary(field).latest));
    };
    const tagged = slots.findLastIndex(({ held }) => this.#sharing.tag(held).length > 0);
    const kept = this.#kept(slots.length, [largest(slots.map(ownChange)), tagged]);
    return make("span", "chain", ...pick(slots, kept, (slot) => this.#node(slot, nodes, depth)));
  }

  /**
   * @param {Slot} slot
   * @param {Map<Held, LinkedNode>} nodes
   * @param {number} depth
   * @param {number} level
   * @returns {HTMLElement}
   */
  #subtree(slot, nodes, depth, level) {
    const links = this.#drawn.has(slot.held) ? [] : (nodes.get(slot.held)?.links ?? []);
    const node = this.#node(slot, nodes, depth);
    const branch = make("span", "subtree", make("span", "key", slot.key), node);
    if (!links.some(({ held }) => nodes.has(held))) return branch;

    const { latest } = this.#sharing.summary({ ...slot, held: known([...nodes.keys()][0]) });
    const isWanted = links.some((link) => {
      const summary = this.#sharing.summary(link);
      return summary.hasTag || (latest > 0 && summary.latest === latest);
    });
    const draw = (/** @type {Slot} */ link) => this.#subtree(link, nodes, depth, level + 1);
    const isDrawn = (level < LEVELS || isWanted || this.#isOpen) && this.#budget > 0;
    const below = isDrawn ? this.#shortened({ slots: links, isCut: false }, draw) : [gap()];
    branch.append(make("span", "subtrees", ...below));
    return branch;
  }

  /**
   * @param {Slot} slot
   * @param {Map<Held, LinkedNode>} nodes
   * @param {number} depth
   * @returns {HTMLElement} The node alone, or the text of an empty link.
   */
  #node({ held, changed }, nodes, depth) {
    const own = nodes.get(held)?.own;
    if (!own) return marked(make("span", "empty", held.text), changed);
    if (this.#drawn.has(held)) return marked(this.#reference(held), changed);
    this.#drawn.add(held);
    const fields = own.map((field) => {
      const name = own.length > 1 ? [make("span", "key", field.key)] : [];
      return make("span", "field", ...name, this.value(field, depth + 1));
    });
    const contents = own.length > 0 ? fields : [held.text];
    const node = make("span", "node", ...this.#sharing.tag(held), ...contents);
    node.title = held.text;
    return marked(node, changed);
  }

  /**
   * @param {{slots: Slot[], isCut: boolean}} held
   * @param {(slot: Slot) => HTMLElement} draw
   * @param {Set<number> | null} kept Which to draw, if a grid has chosen for all its rows.
   * @returns {HTMLElement[]}
   */
  #shortened({ slots, isCut }, draw, kept = null) {
    const tagged = slots.findLastIndex((slot) => this.#sharing.summary(slot).hasTag);
    kept ??= this.#kept(slots.length, [this.#latest(slots), tagged]);
    this.#budget -= kept.size;
    return [...pick(slots, kept, draw), ...(isCut ? [make("span", "key", "and more")] : [])];
  }

  /**
   * @param {Slot[]} slots
   * @returns {number} The index of the one that changed last, or -1.
   */
  #latest(slots) {
    return largest(slots.map((slot) => this.#sharing.summary(slot).latest));
  }

  /**
   * @param {number} count
   * @param {number[]} wanted Indexes, or -1 for none.
   * @returns {Set<number>} The indexes to draw.
   */
  #kept(count, wanted) {
    if (count <= MOST_ITEMS || (this.#isOpen && this.#budget > 0)) {
      return new Set(Array(count).keys());
    }
    const near = wanted.flatMap((index) => (index < 0 ? [] : [index - 1, index, index + 1]));
    const kept = new Set([0, ...near.filter((it) => it >= 0 && it < count), count - 2, count - 1]);
    for (let index = 1; kept.size < FEWEST_ITEMS; index++) kept.add(index);
    return kept;
  }
}

/**
 * Draws the `items` that are `kept`, with one gap for each stretch of the others.
 * @template T
 * @param {T[]} items
 * @param {Set<number>} kept
 * @param {(item: T) => HTMLElement} draw
 * @returns {HTMLElement[]}
 */
function pick(items, kept, draw) {
  return items.flatMap((item, index) => {
    if (kept.has(index)) return [draw(item)];
    return kept.has(index - 1) ? [gap()] : [];
  });
}

/**
 * @param {number[]} numbers
 * @returns {number} The index of the first of the largest, or -1 if none is above 0.
 */
function largest(numbers) {
  const most = numbers.reduce((most, number) => Math.max(most, number), 0);
  return most > 0 ? numbers.indexOf(most) : -1;
}

/** @returns {HTMLElement} */
function gap() {
  const button = make("button", "gap", "…");
  button.ariaLabel = button.title = "Show all of it";
  return button;
}

/**
 * @param {HTMLElement} element
 * @param {...number} steps When it has changed, or 0 for never.
 * @returns {HTMLElement}
 */
function marked(element, ...steps) {
  if (Math.max(...steps) > 0) element.dataset.changed = String(Math.max(...steps));
  return element;
}
