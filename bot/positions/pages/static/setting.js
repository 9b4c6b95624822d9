/** The editor's form, to and from a position's ID. The form's values are those of an XGID. */

import { byId, html } from "./dom.js";

export const form = /** @type {HTMLFormElement} */ (byId("setting"));

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const variants = /** @type {HTMLSelectElement} */ (form.elements.namedItem("variant"));
const MOST = 32767;

/** @param {string} name */
function number(name) {
  return Math.min(MOST, Math.max(0, Math.trunc(field(name).valueAsNumber) || 0));
}

/** @param {string} letters */
function pointsOf(letters) {
  return [...letters].map((letter) =>
    letter === "-" ? 0 : letter < "a" ? letter.charCodeAt(0) - 64 : 96 - letter.charCodeAt(0),
  );
}

/** @param {number} count */
function letterOf(count) {
  return count ? String.fromCharCode(count > 0 ? 64 + count : 96 - count) : "-";
}

/** The checkers that the chosen variant begins with. */
export function startingPoints() {
  return pointsOf(variants.selectedOptions[0].dataset.start ?? "");
}

/**
 * Hides the fields that mean nothing beside the others, and gives the ID without them.
 * @param {number[]} points
 */
export function idOf(points) {
  const { dataset } = variants.selectedOptions[0];
  const [hasCube, hasLength] = ["cube" in dataset, "length" in dataset];
  const length = hasLength ? number("goal") : 0;
  const forPoints = hasCube && hasLength && !length;
  /** @type {Record<string, boolean>} */
  const shown = {
    cube: hasCube,
    owner: hasCube,
    goal: hasLength,
    near: length > 0,
    far: length > 0,
    crawford: hasCube && length > 0,
    jacoby: forPoints,
    beavers: forPoints,
  };
  for (const name in shown) field(name).closest("label")?.toggleAttribute("hidden", !shown[name]);
  /** @param {string} name */
  const ticked = (name) => Number(shown[name] && field(name).checked);
  const fields = [
    points.map(letterOf).join(""),
    ...["cube", "owner"].map((name) => (hasCube ? field(name).value : 0)),
    field("turn").value,
    field("dice").value,
    ...["near", "far"].map((name) => (length ? number(name) : 0)),
    ticked("crawford") + ticked("jacoby") + 2 * ticked("beavers"),
    length,
    field("limit").value,
  ];
  return `${fields.join(":")}/${variants.value}`;
}

/**
 * Fills in the form.
 * @param {string} id
 * @returns {number[]} Its checkers.
 */
export function fillIn(id) {
  const [fields, variant = variants.options[0].value] = id.split("/");
  const [letters, cube, owner, turn, roll, near, far, flags, goal, limit] = fields.split(":");
  const cubes = field("cube");
  if (!cubes.querySelector(`[value="${cube}"]`)) {
    cubes.append(html("option", { value: cube }, `${2 ** Number(cube)}`));
  }
  const dice = [...roll].sort().reverse().join("");
  const values = { cube, owner, turn, dice, near, far, goal, limit, variant };
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  const [isMatch, bits] = [goal !== "0", Number(flags)];
  field("crawford").checked = isMatch && bits === 1;
  field("jacoby").checked = !isMatch && bits % 2 === 1;
  field("beavers").checked = !isMatch && bits > 1;
  return pointsOf(letters);
}
