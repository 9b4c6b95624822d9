/** The two clocks. They only show the time: the server alone decides when it has run out. */

/** @import { Clock } from "./state.js" */
import { byId, set, write } from "./dom.js";
import { say } from "./words.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const [days, hours, minutes] = ["day", "hour", "minute"].map(
  (unit) =>
    new Intl.NumberFormat(document.documentElement.lang, {
      style: "unit",
      unit,
      unitDisplay: "narrow",
    }),
);

/** @param {number} time In seconds. */
function face(time) {
  const seconds = Math.ceil(time);
  if (seconds < HOUR)
    return `${Math.floor(seconds / MINUTE)}:${`${seconds % MINUTE}`.padStart(2, "0")}`;
  const whole = Math.ceil(seconds / MINUTE) * MINUTE;
  const [large, size, small, part] =
    whole < DAY ? [hours, HOUR, minutes, MINUTE] : [days, DAY, hours, HOUR];
  const rest = Math.floor((whole % size) / part);
  return large.format(Math.floor(whole / size)) + (rest ? ` ${small.format(rest)}` : "");
}

let ticking = 0;

/**
 * @param {?Clock} clock
 * @param {number} bottom
 */
export function runClocks(clock, bottom) {
  const received = Date.now();
  const tick = () => {
    for (const seat of [0, 1]) {
      const element = byId(seat === bottom ? "near-clock" : "far-clock");
      element.hidden = !clock;
      if (!clock) continue;
      const active = seat === clock.seat;
      const since = Math.max(0, (Date.now() - received) / 1000 - clock.delay);
      const passed = active && clock.running ? since : 0;
      const turn = active ? clock.turn - passed : 0;
      const bank = Math.max(0, clock.banks[seat] + Math.min(0, turn));
      write(element.children[0], turn > 0 ? face(turn) : "");
      write(element.children[1], face(bank));
      const low = active && turn <= 0 && bank < 30;
      set(element, {
        class: `clock${active && clock.running ? " running" : ""}${low ? " low" : ""}`,
        "aria-label": say("clock", { turn: face(Math.max(0, turn)), bank: face(bank) }),
      });
    }
  };
  clearInterval(ticking);
  tick();
  if (clock?.running) ticking = setInterval(tick, 250);
}
