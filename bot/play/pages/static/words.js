/** The page's own sentences. They come whole from the server's catalogue (`words.py`). */

import { byId } from "./dom.js";

/** @type {Record<string, string | string[]>} */
const sentences = JSON.parse(byId("words").textContent);
const alternatives = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });

/**
 * @param {string} name
 * @param {Record<string, string | number>} values `count` chooses among a sentence's forms.
 */
export function say(name, values = {}) {
  const forms = sentences[name];
  const form = typeof forms === "string" ? forms : forms[Number(values.count)];
  return form.replace(/\{(\w+)\}/g, (_, key) => `${values[key]}`);
}

/** @param {number} point */
export function pointName(point) {
  return point === 25 ? "bar" : point === 0 ? "off" : `${point}`;
}

/**
 * As it is read in a play, in the page's language.
 * @param {number} point
 */
export function spokenPoint(point) {
  return point % 25 ? `${point}` : say(`${pointName(point)}Name`);
}

/** @param {string[]} items */
export function either(items) {
  return alternatives.format(items);
}
