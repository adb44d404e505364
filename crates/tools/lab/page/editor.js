// CodeMirror, with a history of its own for each file.

import * as commands from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { SYNTAXES } from "./syntax.js";

/** @import { Entry } from "./interface.js" */

/** @type {import("@codemirror/state").StateEffectType<number>} Where a wrong line starts. */
const blame = StateEffect.define();
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(blame))?.value;
    if (start !== undefined) return Decoration.set(Decoration.line({ class: "mark" }).range(start));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Milliseconds after Esc, unless another key is pressed. */
const TAB_LEAVES_FOR = 60_000;

const LABELS = EditorView.contentAttributes.of({
  "aria-label": "Source code",
  "aria-describedby": "keys",
  tabindex: "0",
});
const EDITING = [
  lineNumbers(),
  EditorView.lineWrapping,
  commands.history(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  syntaxHighlighting(classHighlighter),
  blamedLine,
  keymap.of([
    { key: "Mod-Enter", run: () => true }, // It runs the program, and must add no line.
    { key: "Escape", run: (view) => (view.setTabFocusMode(TAB_LEAVES_FOR), false) },
    commands.indentWithTab,
    ...commands.defaultKeymap,
    ...commands.historyKeymap,
  ]),
];
const LOCKED = [EditorState.readOnly.of(true), EditorView.editable.of(false)];

export class Editor {
  #view;
  #listener;
  /** @type {Map<string, EditorState>} Of the files that have been closed, by their ids. */
  #states = new Map();
  /** @type {string | undefined} */
  #id;

  /**
   * @param {HTMLElement} parent
   * @param {() => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent, extensions: [LABELS, LOCKED] });
    this.#listener = EditorView.updateListener.of((update) => update.docChanged && onEdit());
  }

  /** @returns {string} */
  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * @param {Entry} file
   * @param {string} doc Its text, if it has not been open before.
   * @param {boolean} isLocked
   */
  open({ id, language }, doc, isLocked) {
    const syntax = SYNTAXES.get(language ?? "") ?? [];
    const extensions = [LABELS, EDITING, syntax, this.#listener, isLocked ? LOCKED : []];
    this.#view.setState(this.#states.get(id) ?? EditorState.create({ doc, extensions }));
    this.#id = id;
  }

  close() {
    if (this.#id !== undefined) this.#states.set(this.#id, this.#view.state);
    this.#id = undefined;
    this.#view.setState(EditorState.create({ extensions: [LABELS, LOCKED] }));
  }

  /** @param {string} text Takes the place of all the text, as one step that can be undone. */
  replace(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: commands.isolateHistory.of("full") });
  }

  undo() {
    commands.undo(this.#view);
    this.#view.focus();
  }

  /** @param {number} line The line to mark as wrong, until the next edit. */
  mark(line) {
    const { from } = this.#line(line);
    this.#view.dispatch({ effects: [blame.of(from), EditorView.scrollIntoView(from)] });
  }

  /** @param {number} line */
  goTo(line) {
    const { from, text } = this.#line(line);
    const anchor = from + text.search(/\S|$/);
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
