import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // A test runs in Node, and also hands functions to the page.
  { languageOptions: { globals: globals.browser } },
  { ignores: ["assets/web/page/**"], languageOptions: { globals: globals.node } },
];
