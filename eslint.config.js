import js from "@eslint/js";

// tsc knows the browser's globals, so undefined names are left to it.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
