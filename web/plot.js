// A slow program's time at a few sizes, against its limit. The sizes are on a logarithmic scale.
import { svg } from "./dom.js";
import { say, sayNumber } from "./language.js";

const WIDTH = 340;
const HEIGHT = 150;
const AREA = { left: 36, right: WIDTH - 40, top: 34, bottom: HEIGHT - 24 };

/** @type {(ms: number) => string} */
const seconds = (ms) => say("seconds", { seconds: sayNumber(ms / 1000, ms < 10 ? 3 : 2) });

/** @type {(size: number, ms: number) => string} */
const describe = (size, ms) => `${sayNumber(size)}: ${seconds(ms)}`;

/** @type {(x: number, y: number, text: string, look?: string) => SVGElement} */
const label = (x, y, text, look) => svg("text", { x, y, class: look }, text);

/** @param {import("./client.js").Clue} clue */
export function plotTimes({ message, times = [], size: failingSize = 0, time_limit_ms: limit = 1 }) {
  if (!times.length) return undefined;
  const least = Math.log(times[0].size);
  const span = Math.log(failingSize) - least || 1;
  const x = (/** @type {number} */ size) => AREA.left + ((Math.log(size) - least) / span) * (AREA.right - AREA.left);
  const y = (/** @type {number} */ ms) => AREA.bottom - (ms / limit) * (AREA.bottom - AREA.top);
  const hasRoom = (/** @type {number} */ size, /** @type {number} */ index) =>
    x(times[index + 1]?.size ?? failingSize) - x(size) > 44;

  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": message },
    svg("path", { class: "axis", d: `M0 ${AREA.bottom}H${WIDTH}` }),
    svg("path", { class: "limit", d: `M0 ${AREA.top}H${WIDTH}` }),
    label(0, AREA.top - 5, say("plotLimit", { time: seconds(limit) }), "start"),
    svg("polyline", { points: times.map(({ size, time_ms }) => `${x(size)},${y(time_ms)}`).join(" ") }),
    ...times.flatMap(({ size, time_ms }, index) => [
      svg("circle", { cx: x(size), cy: y(time_ms), r: 3.5 }, svg("title", {}, describe(size, time_ms))),
      hasRoom(size, index) && label(x(size), y(time_ms) - 8, seconds(time_ms)),
      hasRoom(size, index) && label(x(size), HEIGHT - 8, sayNumber(size)),
    ]),
    svg("path", { class: "over", d: `M${AREA.right} ${AREA.top}v-22m-5 6l5-6 5 6` }),
    label(AREA.right, HEIGHT - 8, sayNumber(failingSize), "over"),
  );
}
