/** Describing a page, and bringing the real one into line. Text is only ever set as text. */

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: (Part | string)[]}} Part */
/** @typedef {Part | string | number | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Part | string>} */
const shown = new WeakMap();

/**
 * Describe an element. A child that is left out keeps its place, so its neighbours keep the focus.
 * Besides attributes and `on...` handlers there are `key`, `mounted`, and `markup`, which is only
 * for the server's own SVG.
 * @param {string} selector Its tag and any classes, as in "div.row".
 * @param {...(Props | Child | Child[])} content Any props come first.
 * @returns {Part}
 */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const first = /** @type {Props | undefined} */ (content[0]);
  const hasProps = first?.constructor === Object && !first.children;
  const given = /** @type {Props} */ (hasProps ? content.shift() : {});
  const parts = /** @type {Child[]} */ (content.flat());
  const children = parts.map((it) => (typeof it === "number" ? String(it) : it || ""));
  return { tag, props: { class: classes.join(" ") || undefined, ...given }, children };
}

/**
 * @param {Element} parent
 * @param {(Part | string)[]} parts
 */
export function patch(parent, parts) {
  /** @type {ChildNode | null} */
  let node = parent.firstChild;
  for (const part of parts) {
    node = patched(parent, node, part).nextSibling;
  }
  while (node) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

/**
 * @param {Element} parent
 * @param {ChildNode | null} node
 * @param {Part | string} part
 * @returns {ChildNode}
 */
function patched(parent, node, part) {
  const old = node ? shown.get(node) : undefined;
  if (node && old === part) return node;
  if (node instanceof Element && typeof old === "object" && typeof part === "object") {
    if (old.tag === part.tag && old.props.key === part.props.key) {
      fill(node, part, old.props);
      return node;
    }
  }
  const made = typeof part === "string" ? unbrokenText(part) : created(parent, part.tag);
  if (node) node.replaceWith(made);
  else parent.append(made);
  shown.set(made, part);
  if (made instanceof Element && typeof part === "object") {
    fill(made, part, {});
    part.props.mounted?.(made);
  }
  return made;
}

/**
 * French puts a space before some signs, and a line must not break there.
 * @param {string} text
 */
function unbrokenText(text) {
  return document.createTextNode(
    text.replace(/ ([;:?!»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0"),
  );
}

/**
 * @param {Element} parent
 * @param {string} tag
 */
function created(parent, tag) {
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/**
 * @param {Element} element
 * @param {Part} part
 * @param {Props} old
 */
function fill(element, part, old) {
  shown.set(element, part);
  if (!("markup" in part.props)) patch(element, part.children);
  for (const name of Object.keys({ ...old, ...part.props })) {
    if (part.props[name] !== old[name]) set(element, name, part.props[name], old[name]);
  }
}

/**
 * @param {any} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function set(element, name, value, old) {
  if (name === "key" || name === "mounted") return;
  if (name === "markup") element.innerHTML = value ?? "";
  else if (name === "style") element.style.cssText = value ?? "";
  else if (name === "value" || name === "checked") element[name] = value;
  else if (name.startsWith("on")) {
    element.removeEventListener(name.slice(2), old);
    element.addEventListener(name.slice(2), value);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else element.setAttribute(name, value);
}

/**
 * Give a field the value that was last described for it, whatever has been typed since.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
export function revert(field) {
  const part = shown.get(field);
  if (typeof part === "object") field.value = part.props.value;
}

/**
 * Describe a part anew only when one of its arguments is another.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...given: Arguments) => Result} describe
 * @returns {(...given: Arguments) => Result}
 */
export function memoized(describe) {
  /** @type {{given: Arguments, part: Result} | null} */
  let last = null;
  return (...given) => {
    if (!last?.given.every((it, index) => it === given[index])) {
      last = { given, part: describe(...given) };
    }
    return last.part;
  };
}
