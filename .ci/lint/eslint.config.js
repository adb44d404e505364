import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // The book's script runs in a browser. tsc checks the names that it uses.
  { files: ["**/book/*.js"], rules: { "no-undef": "off" } },
];
