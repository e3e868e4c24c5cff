// The trace: the right run of one case, and beside it a mistaken run, or the run of a twin input.
import { headingOf, showBanner, showDifference } from "./comparison.js";
import { byId, fill, html, onClick } from "./dom.js";
import { bindKeys } from "./keys.js";
import { say, sayNumber } from "./language.js";
import { Latest } from "./latest.js";
import { explain } from "./notice.js";
import { openRuns, prepareNearest } from "./runs.js";
import { Scene } from "./scene.js";
import { Transport } from "./transport.js";
import { WindowControls } from "./window.js";

/**
 * @import { Step } from "./client.js"
 * @import { Subject } from "./input.js"
 * @import { Centre, Position } from "./link.js"
 * @import { Target } from "./locate.js"
 * @import { Pager } from "./pager.js"
 */

/** A comparison opens magnified if the cell that differs would be narrower than this. */
const LEGIBLE_PIXELS = 20;

export class Player {
  /** @type {Target} */
  position = {};
  /** @type {Subject | undefined} */
  #subject;
  /** @type {Pager[]} */
  #runs = [];
  /** What is on the screen, a step for each run. @type {(Step | undefined)[]} */
  #steps = [];
  /** Whether the cells are magnified, and at whose wish. @type {"reader" | "comparison" | undefined} */
  #zoomedBy;
  /** Whether the next picture is the one in which two runs part. */
  #atParting = false;
  /** Ends the wait for the next seek. */
  #wake = () => {};
  #onMove;
  #scenes = [new Scene(), new Scene()];
  #transport = new Transport(
    () => this.#wake(),
    (round) => this.go({ ...this.position, round }),
  );
  #window = new WindowControls((centre) => this.#moveWindow(centre));
  #work = new Latest((error) => this.#showInstead(explain(error)));
  #cases = byId("case", HTMLSelectElement);

  /** @param {() => void} onMove `position` has changed. */
  constructor(onMove) {
    this.#onMove = onMove;
    byId("scenes").append(...this.#scenes.map((scene) => scene.element));
    this.#cases.addEventListener("change", () => this.go({ case: Number(this.#cases.value) }));
    onClick("stop-comparing", () => this.#stopComparing());
    onClick("parting-step", () => {
      this.#transport.pause();
      this.#transport.set(this.position.parting ?? 0);
      this.#atParting = true;
      this.#moveWindow({});
    });
    onClick("zoom", () => {
      this.#zoomedBy = this.#zoomedBy ? undefined : "reader";
      this.#draw();
    });
    const pan = (/** @type {number} */ across, /** @type {number} */ down) => () =>
      this.#zoomedBy ? this.#scenes[0].pan(across, down) : this.#window.move(across, down);
    bindKeys(
      {
        "Shift+ArrowLeft": pan(-1, 0),
        "Shift+ArrowRight": pan(1, 0),
        "Shift+ArrowUp": pan(0, -1),
        "Shift+ArrowDown": pan(0, 1),
      },
      () => Boolean(this.#zoomedBy) || this.#window.visible,
    );

    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(() => this.#draw());
      width = contentRect.width;
    }).observe(byId("scenes"));
  }

  /**
   * Stops, and leaves the picture until there is a new one, which will open at `target`, or else in the same case.
   * @param {Target} [target]
   */
  suspend(target) {
    this.position = target ?? { case: this.position.case };
    this.#subject = undefined;
    this.#work.cancel();
    this.#transport.pause();
    byId("player").ariaBusy = "true";
  }

  /** @param {Subject} [subject] */
  open(subject) {
    this.#subject = subject;
    if (subject) this.go(this.position);
    else this.#showInstead(html("p", { class: "quiet" }, say("noTrace")));
  }

  /** The reader's answer is right now, so no mistake of theirs is left to compare. */
  dropComparison() {
    if (this.position.mistake || this.position.twin) this.#stopComparing();
  }

  #stopComparing() {
    const { case: number, step, row, col } = this.position;
    this.go({ case: number, step, row, col });
  }

  /** @param {Centre} centre */
  #moveWindow({ row, col }) {
    this.position = { ...this.position, row, col };
    this.#window.centre = { row, col };
    this.#wake();
  }

  /** @param {Target} target */
  go(target) {
    const subject = this.#subject;
    this.position = target;
    if (!subject) return;
    this.#transport.pause();
    byId("player").ariaBusy = "true";

    this.#work.run(async (signal) => {
      const { position, runs, description } = await prepareNearest(subject, target, signal);
      signal.throwIfAborted();
      showBanner(description, position);
      this.#begin(runs, position);
      await this.#followControls(subject, signal);
    });
  }

  /** @type {(runs: Pager[], position: Position) => void} */
  #begin(runs, position) {
    const { step = 0, case: number = 1 } = position;
    const [{ cases }] = runs;
    const comparing = runs.length > 1;

    this.position = position;
    this.#runs = runs;
    this.#atParting = comparing && step === position.parting;
    if (!comparing && this.#zoomedBy === "comparison") this.#zoomedBy = undefined;
    this.#window.begin(position);
    this.#transport.set(step, Math.max(...runs.map((run) => run.total)) - 1);
    fill(this.#cases, ...Array.from({ length: cases }, (_, index) => new Option(`${index + 1}`)));
    this.#cases.value = String(number);
    byId("cases").hidden = cases === 1;
    this.#scenes[1].element.hidden = !comparing;
    this.#scenes.forEach((scene, side) =>
      scene.begin(...(comparing ? headingOf(runs[side].answer, side, position) : [])),
    );
    this.#showInstead();
  }

  /**
   * Draws whichever step the controls are at by the time that the last one has arrived. Dragging the
   * slider thus keeps one request under way, and the picture moves as fast as replies come.
   * @type {(subject: Subject, signal: AbortSignal) => Promise<void>}
   */
  async #followControls(subject, signal) {
    let { row, col } = this.position;
    const windowMoved = () => row !== this.position.row || col !== this.position.col;
    for (;;) {
      const { index } = this.#transport;
      if (windowMoved()) this.#runs = openRuns(subject, this.position, signal);
      ({ row, col } = this.position);
      const steps = await Promise.all(this.#runs.map((run) => run.step(index)));
      signal.throwIfAborted();
      this.#steps = steps;
      this.position = { ...this.position, step: index };
      this.#transport.setRound(steps[0]?.round ?? 0, this.#runs[0].rounds);
      this.#window.show(steps);
      this.#draw();
      this.#onMove();
      if (index !== this.#transport.index || windowMoved()) continue;

      byId("player").ariaBusy = "false";
      byId("narration").textContent = steps[0]?.note ?? "";
      this.#transport.shown();
      if (this.#transport.playing) for (const run of this.#runs) run.lookAhead(index);
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
      signal.throwIfAborted();
      byId("player").ariaBusy = "true";
    }
  }

  #draw() {
    if (!byId("scenes").clientWidth) return;
    const zoomed = Boolean(this.#zoomedBy);
    byId("zoom").setAttribute("aria-pressed", String(zoomed));
    this.#steps.forEach((step, side) => {
      const reached = step?.index ?? 0;
      const ended = !step || reached < (this.position.step ?? 0);
      const remark = ended ? say("runEnded", { step: sayNumber(reached) }) : undefined;
      this.#scenes[side].draw(step, { zoomed, other: this.#steps[1 - side], remark });
    });
    if (this.#steps.length < 2) return;
    this.#scenes[0].pairWith(this.#scenes[1]);

    const difference = this.#scenes[0].difference ?? this.#scenes[1].difference;
    showDifference(difference);
    if (!this.#atParting || this.#steps.every((step) => step?.index !== this.position.parting)) return;
    this.#atParting = false;
    if (zoomed || !difference || difference.pixels >= LEGIBLE_PIXELS) return;
    this.#zoomedBy = "comparison";
    this.#draw();
  }

  /** Shows a message in the player's place, or with none the player. @param {HTMLElement} [message] */
  #showInstead(message) {
    if (message) this.#transport.pause();
    byId("player").hidden = Boolean(message);
    fill(byId("no-trace"), message);
  }
}
