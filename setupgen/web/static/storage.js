/** What lasts through a reload. A browser may refuse to keep it, when it is private or full. */

/**
 * @param {string} key
 * @returns {any}
 */
export function recalled(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`setupgen.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.removeItem(`setupgen.${key}`);
    sessionStorage.setItem(`setupgen.${key}`, JSON.stringify(value));
  } catch {
    // It then lasts until the page is next loaded.
  }
}
