const js = require("@eslint/js");

const globals = { __dirname: "readonly", console: "readonly", process: "readonly" };

module.exports = [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals } },
];
