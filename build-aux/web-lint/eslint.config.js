import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    // The page is for phones that are some years old.
    languageOptions: {ecmaVersion: 2021, globals: globals.browser},
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', 120],
      'no-eval': 'error',
      'no-nested-ternary': 'error',
      'no-shadow': 'error',
      'no-unused-vars': ['error', {argsIgnorePattern: '^_'}],
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write']
        .map((property) => ({property, message: 'Names must stay text.'}))],
    },
  },
];
