/** Buttons and fields. */

import { ACTIONS, keyName } from "./actions.js";
import { h, revert } from "./dom.js";
import { icon } from "./icons.js";
import { drawNow } from "./state.js";

/** @import {Action} from "./actions.js" */
/** @import {Child, Props} from "./dom.js" */
/** @import {Choice} from "./types.js" */

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} run
 * @param {Props} props
 */
export function button(content, run, props = {}) {
  return h("button", { type: "button", onclick: () => run(), ...props }, content);
}

/**
 * @param {keyof typeof ACTIONS} name
 * @param {"icon" | "words" | "both"} shows
 * @param {Props} props
 */
export function actionButton(name, shows, props = {}) {
  /** @type {Action} */
  const action = ACTIONS[name];
  const label = action.label();
  const content = [shows !== "words" && icon(name), shows !== "icon" && h("span", label)];
  return button(content, action.run, {
    class: `${name} shows-${shows}`,
    title: `${label} (${keyName(action.keys[0])})`,
    "aria-label": label,
    disabled: !(action.isPossible?.() ?? true),
    ...props,
  });
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} use
 * @param {string} [accept]
 */
export function fileButton(label, use, accept = undefined) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    if (target.files?.[0]) await use(target.files[0]);
    target.value = "";
  };
  return h("label.button", label, h("input", { type: "file", accept, onchange }));
}

/**
 * Once a field's new value has been used or refused, it shows what is true.
 * @param {(value: string) => unknown} use
 * @returns {(event: Event & {target: HTMLInputElement}) => Promise<void>}
 */
export function committing(use) {
  return async ({ target }) => {
    await use(target.value);
    drawNow();
    revert(target);
  };
}

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @param {Props} props
 */
export function menu(label, choices, props) {
  const options = [...new Set(choices.map((it) => it.group))].flatMap((group) => {
    const members = choices.filter((it) => it.group === group);
    const own = members.map((it) => h("option", { value: it.id }, it.name));
    return group ? [h("optgroup", { label: group }, own)] : own;
  });
  const list = h("select", { "aria-label": label, ...props }, options);
  return h("label.field", h("span", label), list);
}

/**
 * @param {string} label
 * @param {Props} props
 */
export function textField(label, props) {
  const input = h("input", { type: "text", autocomplete: "off", ...props });
  return h("label.field", h("span", label), input);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} use
 */
export function checkbox(label, checked, use) {
  const onchange = () => use(!checked);
  return h("label.tick", h("input", { type: "checkbox", checked, onchange }), label);
}

/** @param {...(Child | Child[])} children */
export function row(...children) {
  return h("div.row", ...children);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function section(title, ...children) {
  return h("section", h("h2", title), ...children);
}

/** @param {string} text */
export function hint(text) {
  return h("p.hint", text);
}

/** @param {string[]} texts */
export function bullets(texts) {
  const items = texts.map((text) => h("li", text));
  return items.length > 0 && h("ul.bullets", items);
}
