// The visualizer: the recursion played scene by scene, with the option of guessing each move.

/** @import { CallScene, Depth, WatchData } from "./data.js" */
import { Board, tower } from "./board.js";
import { known } from "./data.js";
import { announce, find, offer } from "./dom.js";
import { drawBinary, drawListing, drawStack } from "./panels.js";
import { Player } from "./player.js";

/** @type {[string, Depth][]} */
const DEPTHS = [
  ["Every call", "everyCall"],
  ["Top call only", "topCallOnly"],
];
const ROLES = ["from", "to", "spare"];

export class Visualizer {
  /** @type {Depth} */
  #depth = "everyCall";
  #predicting = false;
  /** @type {string | null} The first half of a guess. */
  #guessedFrom = null;
  /** @type {CallScene | null} The scene that the user has just foretold. */
  #foretold = null;
  #view;
  #data;
  #disks;
  #board;
  #player;

  /**
   * @param {HTMLElement} view
   * @param {WatchData} data
   * @param {number} disks
   */
  constructor(view, data, disks) {
    this.#view = view;
    this.#data = data;
    this.#disks = disks;
    this.#board = new Board(view, (peg) => this.#guess(peg));
    this.#player = new Player(
      view,
      (/** @type {CallScene} */ scene, duration) => this.#draw(scene, duration),
      () => this.#asking,
    );

    /** @type {[string, number][]} */
    const sizes = data.traces.map((_, index) => [String(index + 1), index + 1]);
    offer(find(view, ".sizes"), sizes, disks, (size) => this.#load(size, this.#depth));
    offer(find(view, ".depths"), DEPTHS, this.#depth, (depth) => this.#load(this.#disks, depth));
    const predict = find(view, ".predict");
    predict.addEventListener("click", () => {
      this.#predicting = !this.#predicting;
      predict.ariaPressed = String(this.#predicting);
      this.#player.refresh();
    });
    this.#load(disks, this.#depth);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it was used.
   */
  press(key) {
    if (key === "escape") this.#player.refresh();
    return this.#player.press(key) || this.#board.press(key);
  }

  pause() {
    this.#player.pause();
  }

  /** @returns {boolean} Whether the next scene is a move that the user is to guess. */
  get #asking() {
    return this.#predicting && Boolean(this.#player.next?.moved);
  }

  /**
   * @param {number} disks
   * @param {Depth} depth
   */
  #load(disks, depth) {
    this.#disks = disks;
    this.#depth = depth;
    this.#board.reset(tower(disks), depth === "topCallOnly" ? disks - 1 : 0);
    this.#player.load(known(this.#data.traces[disks - 1])[depth]);
  }

  /**
   * @param {CallScene} scene
   * @param {number} duration
   */
  #draw(scene, duration) {
    const cards = scene.stack.map((index) => known(this.#data.cards[index]));
    const room = this.#depth === "everyCall" ? this.#disks + 1 : 2;
    const trusted = this.#data.cards[scene.trusted ?? -1];
    drawStack(find(this.#view, ".stack"), cards, trusted, room);
    drawListing(find(this.#view, ".listing"), this.#data.listing, cards);
    drawBinary(find(this.#view, ".binary"), scene);

    this.#guessedFrom = null;
    this.#board.show(scene.position, { duration, notes: this.#roles() });
    this.#board.takesInput(this.#asking);
    const right = scene === this.#foretold;
    this.#foretold = null;
    const caption = right ? `Right! ${scene.says}` : scene.says;
    const prompt = this.#asking ? "What moves next? Pick its peg." : "";
    this.#board.say(caption, right ? "good" : "", prompt);
    if (right || prompt) announce(`${caption} ${prompt}`);
  }

  /** @returns {Record<string, string>} What the newest call uses each peg for. */
  #roles() {
    const newest = this.#data.cards[this.#player.scene.stack.at(-1) ?? -1];
    return Object.fromEntries(newest?.pegs.map((peg, index) => [peg, known(ROLES[index])]) ?? []);
  }

  /** @param {string} peg */
  #guess(peg) {
    const { scene, next } = this.#player;
    const from = this.#guessedFrom;
    if (from === peg) return this.#player.refresh();
    if (next?.moved?.[0] === from && next.moved[1] === peg) {
      this.#foretold = next;
      return this.#player.advance();
    }
    this.#guessedFrom = from ? null : peg;
    this.#board.show(scene.position, { picked: this.#guessedFrom, notes: this.#roles() });
    const caption = from ? `No, the next move is not from ${from} to ${peg}.` : scene.says;
    const prompt = from ? "Try again, or step forward." : `From ${peg} to which peg?`;
    this.#board.say(caption, from ? "bad" : "", prompt);
    announce(from ? `${caption} ${prompt}` : prompt);
  }
}
