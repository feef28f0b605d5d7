import js from "@eslint/js";
import globals from "globals";

/** The ways in which a string could be taken for markup. */
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Names are set as text." })),
      ],
    },
  },
  {
    files: ["tests/**", "benches/**", "src/editor/html/**"],
    languageOptions: { globals: globals.node },
  },
];
