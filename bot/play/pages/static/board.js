/** The board: draws a position with its marks, and names each point for a screen reader. */

/** @import { Board } from "./state.js" */
/** @import { Draft } from "./draft.js" */
import { Checkers } from "./checkers.js";
import { diceBox, drawDice, placeCube, tumble } from "./dice.js";
import { byId, set, svg } from "./dom.js";
import { Geometry } from "./geometry.js";
import { BAR, OFF, side } from "./state.js";
import { drawTable, outline } from "./table.js";
import { either, pointName, say, spokenPoint } from "./words.js";

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {number} bottom
 * @property {boolean} homeLeft
 * @property {string[]} names
 * @property {?Draft} draft
 * @property {boolean} [mayRoll] Blank dice then wait for a tap.
 * @property {boolean} [editing] Both sides' checkers can then be put anywhere.
 */

export class BoardView {
  /** @type {?Scene} */
  scene = null;
  geometry = new Geometry(1, false);
  element = byId("board");
  /** @type {number | undefined} */
  #lit;
  #checkers = new Checkers(byId("checkers"));

  constructor() {
    this.zones = Array.from({ length: BAR + 1 }, (_, point) =>
      svg("rect", { "data-point": pointName(point), role: "button", tabindex: -1, rx: 10 }),
    );
    byId("zones").append(...this.zones.toReversed());
    new ResizeObserver(() => this.#lay()).observe(byId("room"));
  }

  /**
   * @param {Scene} scene
   * @returns {boolean} Whether a checker moved.
   */
  draw(scene) {
    const fresh = this.scene?.homeLeft !== scene.homeLeft || this.scene.bottom !== scene.bottom;
    this.scene = scene;
    if (fresh) this.#lay();
    return !fresh && this.#draw(scene, true);
  }

  throwDice() {
    tumble(byId("dice"));
  }

  /**
   * Light up where the checker on that point can go.
   * @param {number | undefined} start
   * @param {number} [over] The point that it is held above.
   */
  light(start, over) {
    if (start === undefined || start !== this.#lit) this.#drawLights(start);
    for (const light of byId("lights").children) {
      light.classList.toggle("over", light.getAttribute("data-end") === `${over}`);
    }
  }

  /** @param {number | undefined} start */
  #drawLights(start) {
    const { geometry, scene } = this;
    this.#lit = start;
    const reach = start === undefined ? undefined : scene?.draft?.reach(start);
    const lights = [...(reach ?? [])].flatMap(([end, after]) => {
      const look = { class: "reach", "data-end": end };
      if (end === OFF) return svg("rect", { ...geometry.tray(true), rx: 8, ...look });
      const { x, y } = geometry.spot(true, end, after.points[end] - 1, after.points[end]);
      const spot = svg("circle", { cx: x, cy: y, r: 44, class: "landing" });
      return [svg("path", { d: outline(geometry, end), ...look }), spot];
    });
    byId("lights").replaceChildren(...lights);
  }

  /**
   * @param {number} point
   * @param {{x: number, y: number}} spot
   * @param {boolean} near Whether it is the bottom side's.
   */
  carry(point, spot, near) {
    byId("marks").replaceChildren();
    this.#checkers.carry(near ? 0 : 1, near || point % BAR === 0 ? point : BAR - point, spot);
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  spotOf({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const scale = this.geometry.width / box.width;
    return { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale };
  }

  #lay() {
    const room = byId("room").getBoundingClientRect();
    if (!this.scene || !room.height) return;
    const geometry = new Geometry(room.width / room.height, this.scene.homeLeft);
    this.geometry = geometry;
    const scale = Math.min(room.width / geometry.width, room.height / geometry.height);
    this.element.style.width = `${geometry.width * scale}px`;
    this.element.style.height = `${geometry.height * scale}px`;
    byId("checkers").style.setProperty("--size", `${100 * scale}px`);
    for (const layer of this.element.querySelectorAll("svg")) {
      set(layer, { viewBox: `0 0 ${geometry.width} ${geometry.height}` });
    }
    drawTable(byId("table"), geometry);
    for (const [point, zone] of this.zones.entries()) {
      set(zone, point === BAR && !this.scene.editing ? geometry.entrance : geometry.zone(point));
    }
    this.#draw(this.scene, false);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} slide
   */
  #draw(scene, slide) {
    const { board, bottom, draft } = scene;
    const points = draft?.points ?? board.points;
    const moved = this.#checkers.place(this.geometry, points, bottom, slide);
    const cube = /** @type {SVGElement} */ (document.querySelector("#cube"));
    set(byId("cube-cover"), placeCube(cube, this.geometry, board, bottom));
    this.#dice(scene);
    this.#marks(scene, points);
    this.light(undefined);
    // Names are not seen, so they need not hold up a gesture's frame.
    if (draft?.before) requestAnimationFrame(() => setTimeout(() => this.#name()));
    else this.#name();
    return moved;
  }

  #name() {
    const scene = /** @type {Scene} */ (this.scene);
    const points = scene.draft?.points ?? scene.board.points;
    const starts = new Set(scene.draft?.next.map(([start]) => start));
    for (const [point, zone] of this.zones.entries()) {
      const look = starts.has(point) ? "movable" : "";
      set(zone, { "aria-label": describe(scene, points, point), class: look });
    }
  }

  /** @param {Scene} scene */
  #dice({ board, bottom, draft, mayRoll }) {
    const { dice, last } = board;
    const near = board.turn === bottom;
    const rolled = draft
      ? [
          ...draft.steps.map(([, value]) => ({ seat: bottom, value, look: "used" })),
          ...draft.dice.map((value) => ({ seat: bottom, value, look: draft.whole ? "used" : "" })),
        ]
      : mayRoll
        ? [0, 0].map((value) => ({ seat: bottom, value, look: "blank" }))
        : dice.map(([seat, value]) => ({ seat, value }));
    const past =
      last && !board.cube?.offered && !(rolled.length && near === (last.seat === bottom));
    const before = past ? last.dice.map((value) => ({ seat: last.seat, value, look: "past" })) : [];
    const swappable = new Set(draft?.dice).size > 1 && !draft?.whole;
    set(byId("swap"), {
      ...diceBox(this.geometry, true, near ? Math.max(rolled.length, 2) : 2),
      class: swappable || mayRoll || draft?.whole ? "live" : "",
      // To roll and to confirm, a keyboard and a screen reader have the buttons.
      role: swappable ? "button" : undefined,
      tabindex: swappable ? 0 : undefined,
      "aria-label": swappable ? say("swap", { die: draft?.dice[0] ?? "" }) : undefined,
    });
    const far = diceBox(this.geometry, false, 2);
    set(byId("far-cover"), { ...far, class: mayRoll ? "live" : "" });
    drawDice(byId("past-dice"), this.geometry, last?.seat === bottom, before);
    drawDice(byId("dice"), this.geometry, near, rolled);
  }

  /**
   * @param {Scene} scene
   * @param {number[]} points
   */
  #marks({ board: { last }, bottom, draft }, points) {
    /** @type {(near: boolean, point: number, index: number, r: number, look: string) => Element} */
    const ring = (near, point, index, r, look) => {
      const count = Math.max(side(points, near)[point], index + 1);
      const { x, y } = this.geometry.spot(near, point, index, count);
      return svg("circle", { cx: x, cy: y, r, class: look });
    };
    const starts = new Set(draft?.next.map(([start]) => start));
    const marks = [...starts].map((start) => ring(true, start, points[start] - 1, 47, "can-move"));
    if (last && !draft?.steps.length) {
      const near = last.seat === bottom;
      const counts = side(points, near);
      const change = counts.map(() => 0);
      for (const [start, end] of last.steps) {
        change[start] -= 1;
        change[end] += 1;
      }
      for (let point = 1; point <= BAR; point++) {
        const crowded = counts[point] > 5;
        for (let nth = 0; nth < Math.abs(change[point]); nth++) {
          if (change[point] > 0) {
            marks.push(ring(near, point, counts[point] - 1 - nth, crowded ? 36 : 13, "came"));
          } else if (counts[point] + nth < 5) {
            marks.push(ring(near, point, counts[point] + nth, 42, "left"));
          }
        }
      }
    }
    byId("marks").replaceChildren(...marks);
  }
}

/**
 * @param {Scene} scene
 * @param {number[]} points
 * @param {number} point
 */
function describe({ bottom, names, draft }, points, point) {
  const [near, far] = [true, false].map((own) => side(points, own)[point]);
  const [name, other] = [names[bottom], names[1 - bottom]];
  const count = points[point];
  const holds =
    point === OFF || point === BAR
      ? say(pointName(point), { name, other, near, far })
      : count
        ? say("point", { point, count: Math.abs(count), name: count > 0 ? name : other })
        : say("emptyPoint", { point });
  const ends = [...(draft?.reach(point).keys() ?? [])].map(spokenPoint);
  return ends.length ? `${holds} ${say("reach", { points: either(ends) })}` : holds;
}
