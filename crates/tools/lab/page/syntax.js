// The languages that can be coloured and indented.

import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { classHighlighter, highlightCode } from "@lezer/highlight";

import { make } from "../../viewer/page/dom.js";

/** By the language's key. */
export const SYNTAXES = new Map([
  ["rust", rust().language],
  ["python", python().language],
  ["java", java().language],
]);

/**
 * @param {string} source
 * @param {string} language
 * @returns {(Node | string)[]}
 */
export function coloured(source, language) {
  const tree = SYNTAXES.get(language)?.parser.parse(source);
  if (!tree) return [source];
  const pieces = new DocumentFragment();
  const add = (text = "\n", kind = "") => pieces.append(kind ? make("span", kind, text) : text);
  highlightCode(source, tree, classHighlighter, add, add);
  return [pieces];
}
