// Splits source code into pieces to colour.

const RUST_WORDS =
  "as break const continue dyn else enum false fn for if impl in let loop match mod move mut " +
  "pub ref return self Self static struct trait true type use where while";
const PYTHON_WORDS =
  "and as assert break class continue def del elif else except False finally for from global " +
  "if import in is lambda None nonlocal not or pass raise return True try while with yield";
const JAVA_WORDS =
  "boolean break case catch char class continue default do double else enum extends false final " +
  "finally for if implements import instanceof int interface long new null package private " +
  "public record return sealed static switch this throw throws true try var void while yield";

/** @type {Record<string, Record<string, RegExp>>} For each language, the pattern of each class. */
const PATTERNS = {
  rust: {
    comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    string: /\br#"[^]*?(?:"#|$)|"(?:\\[^]|[^"\\])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n])'/,
    keyword: anyWord(RUST_WORDS),
    number: /\b\d\w*/,
  },
  python: {
    comment: /#.*/,
    string: /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/,
    keyword: anyWord(PYTHON_WORDS),
    number: /\b\d\w*/,
  },
  java: {
    comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    string: /"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/,
    keyword: anyWord(JAVA_WORDS),
    number: /\b\d\w*/,
  },
};

/**
 * @param {string} list
 * @returns {RegExp}
 */
function anyWord(list) {
  return new RegExp(`\\b(?:${list.replaceAll(" ", "|")})\\b`);
}

/**
 * @param {string} source
 * @param {string} language "rust", "python" or "java".
 * @returns {[className: string, text: string][]} The texts join up to `source`.
 */
export function highlight(source, language) {
  const patterns = Object.entries(PATTERNS[language] ?? {});
  const any = patterns.map(([name, { source }]) => `(?<${name}>${source})`).join("|");
  /** @type {[string, string][]} */
  const pieces = [];
  let done = 0;
  for (const { 0: text, index, groups } of source.matchAll(new RegExp(any, "gu"))) {
    const name = patterns.find(([name]) => groups?.[name])?.[0] ?? "";
    pieces.push(["", source.slice(done, index)], [name, text]);
    done = index + text.length;
  }
  pieces.push(["", source.slice(done)]);
  return pieces.filter(([, text]) => text !== "");
}
