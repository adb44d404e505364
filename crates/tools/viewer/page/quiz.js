// Predict for any program: asks for the next call's arguments, or the value about to be returned.

/** @import { Blank, Question } from "./questions.js" */
/** @import { CallTree } from "./tree.js" */
import { begun, known, words } from "./data.js";
import { announce, find, make, styled } from "./dom.js";
import { blanksOf, isRight, questionsOf } from "./questions.js";

export class Quiz {
  /** @type {Question | undefined} */
  asked;
  /** @type {CallTree | null} */
  #tree = null;
  /** @type {Question[]} */
  #questions = [];
  /** @type {{blank: Blank, field: HTMLInputElement | HTMLSelectElement}[]} */
  #fields = [];
  /** @type {Map<number, boolean>} For the step of each question, whether the first try was right. */
  #marks = new Map();
  #form;
  #onAnswered;

  /**
   * @param {HTMLElement} form
   * @param {(step: number, pause: number) => void} onAnswered
   *   Told the step that was asked about, and the last one before the next question.
   */
  constructor(form, onAnswered) {
    this.#form = form;
    this.#onAnswered = onAnswered;
    form.addEventListener("input", () => this.#respond(""));
    form.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && !(target instanceof HTMLButtonElement)) this.#check();
    });
    find(form, "[name=check]").addEventListener("click", () => this.#check());
    find(form, "[name=reveal]").addEventListener("click", () => this.#settle(false));
  }

  /** @returns {string} */
  get question() {
    return this.#form.hidden ? "" : find(this.#form, ".question").textContent;
  }

  hide() {
    this.#form.hidden = true;
    this.asked = undefined;
    this.#tree = null;
  }

  focus() {
    (this.#fields[0]?.field ?? this.#form).focus({ preventScroll: true });
  }

  /**
   * Asks about the first thing that happens after `step`.
   * @param {CallTree} tree
   * @param {number} step
   */
  show(tree, step) {
    if (tree !== this.#tree) {
      if (tree.run !== this.#tree?.run) this.#marks.clear();
      this.#tree = tree;
      this.#questions = questionsOf(tree);
    }
    this.#form.hidden = false;
    this.#respond("");
    const next = this.#questions[begun(this.#questions, step)];
    if (next && next === this.asked) return;
    this.asked = next;
    const hadFocus = this.#form.contains(document.activeElement);
    this.#fields = (next ? blanksOf(tree, next) : []).map((blank) => {
      return { blank, field: fieldFor(blank) };
    });
    find(this.#form, ".question").replaceChildren(...(next ? this.#wording(next) : [this.#score]));
    for (const button of this.#form.querySelectorAll("button")) button.hidden = !next;
    if (hadFocus) this.focus();
  }

  /** @returns {string} */
  get #score() {
    if (this.#questions.length === 0) return "This run has no arguments or results to predict.";
    if (this.#marks.size === 0) return "There are no more questions. Step back for some.";
    const right = [...this.#marks.values()].filter(Boolean).length;
    return `That was the last question. Right at the first try: ${right} of ${this.#marks.size}.`;
  }

  /**
   * @param {Question} question
   * @returns {(Node | string)[]}
   */
  #wording({ branch, isResult }) {
    const tree = known(this.#tree);
    const fields = this.#fields.flatMap(({ blank: { name }, field }) => [
      ", ",
      make("label", "", name && `${name}=`, field),
    ]);
    if (!isResult) {
      const name = words(tree.run, branch.call.function);
      return ["What is the next call? ", make("code", "", `${name}(`, ...fields.slice(1), ")")];
    }
    const verb = branch.call.end?.by ?? "return";
    const call = make("code", "", tree.label(branch));
    return ["What does ", call, ` ${verb}? `, make("code", "", ...fields.slice(1))];
  }

  #check() {
    if (!this.asked) return;
    const wrong = this.#fields.filter(({ blank, field }) => !isRight(field.value, blank.answer));
    const [first] = wrong;
    if (!first) return this.#settle(true);
    first.field.focus();
    if (wrong.some(({ field }) => field.value === "")) return this.#respond("Fill in each blank.");
    this.#mark(false);
    const { blank, field } = first;
    const verdict = `No, ${blank.name || "it"} is not ${field.value}. Try again.`;
    announce(this.#respond(verdict, "bad"));
    if (field instanceof HTMLInputElement) field.select();
  }

  /** @param {boolean} isGuessed */
  #settle(isGuessed) {
    const [tree, { step, branch, isResult }] = [known(this.#tree), known(this.asked)];
    const answer = isResult
      ? `${tree.label(branch)} gives ${this.#fields[0]?.blank.answer}.`
      : `The call is ${tree.label(branch)}.`;
    this.#mark(isGuessed);
    const next = this.#questions[begun(this.#questions, step)];
    this.#onAnswered(step, next ? next.step - 1 : step);
    this.focus();
    const response = this.#respond(
      isGuessed ? `Right! ${answer}` : answer,
      isGuessed ? "good" : "",
    );
    announce(`${response} ${this.question}`);
  }

  /** @param {boolean} isRight */
  #mark(isRight) {
    const { step } = known(this.asked);
    if (!this.#marks.has(step)) this.#marks.set(step, isRight);
  }

  /**
   * @param {string} text
   * @param {string} tone
   * @returns {string} The same text.
   */
  #respond(text, tone = "") {
    find(this.#form, ".response").replaceChildren(make("span", tone, text));
    return text;
  }
}

/**
 * @param {Blank} blank
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function fieldFor({ name, answer, choices }) {
  const field = document.createElement(choices ? "select" : "input");
  field.ariaLabel = name || "The result";
  if (choices) field.append(...["", ...choices].map((choice) => new Option(choice, choice)));
  else Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  // Only two widths, so that the field does not give the answer away.
  styled(field, { columns: /^[^[({]{0,6}$/.test(answer) ? 7 : 18 });
  return field;
}
