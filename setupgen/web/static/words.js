/** The page's own phrases. They are in the same catalogues as the engine's. */

import { state } from "./state.js";

/**
 * @param {string} template English, with `{blanks}`. It must be spelt out where it is used.
 * @param {Record<string, string | number>} values
 */
export function say(template, values = {}) {
  const text = state.setting?.phrases[template] ?? template;
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
