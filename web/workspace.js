// The cards of one problem, and how each follows the others. The input card settles on a valid input,
// and the verdict and the trace follow it. A check of the code puts its failing input there. Every
// change goes to the draft at once, and to the address soon after.
import { Address } from "./address.js";
import { Checker } from "./checker.js";
import { CodeCard, ReferenceCard } from "./code.js";
import { CodeDraft } from "./code-draft.js";
import { byId, onClick } from "./dom.js";
import { Draft } from "./drafts.js";
import { checkOf, has, showFeatures } from "./features.js";
import { showProblem } from "./heading.js";
import { InputCard } from "./input.js";
import { say } from "./language.js";
import { sameSource } from "./link.js";
import { toast } from "./notice.js";
import { Player } from "./player.js";
import { goToTab, offerTrace, showTab } from "./tabs.js";
import { OutputCard } from "./verdict.js";
import { VersionList, describeCode, describeInput } from "./version-list.js";

/**
 * @import { Language, Problem } from "./client.js"
 * @import { Code } from "./code-draft.js"
 * @import { Version } from "./drafts.js"
 * @import { Source } from "./link.js"
 * @import { Target } from "./locate.js"
 * @typedef {Record<CodeDraft["kind"], CodeDraft>} CodeDrafts
 */

/** @type {CodeDraft["kind"][]} */
const CODE_KINDS = ["code", "reference"];

export class Workspace {
  /** @type {Problem | undefined} */
  problem;
  #draft = new Draft("", { input: "" });
  /** @type {CodeDrafts} */
  #codeDrafts = { code: new CodeDraft(""), reference: new CodeDraft("", "reference") };
  #versionList = new VersionList();
  #revealing = false;

  /** @type {Address} */
  address = new Address(() => ({
    problem: this.#draft.problem,
    source: this.source,
    position: this.#player.position,
    version: this.#draft.id,
  }));

  #player = new Player(() => {
    this.address.updateSoon();
    if (this.#revealing) goToTab("trace");
    this.#revealing = false;
  });

  #input = new InputCard({
    changed: (source, how) => this.#record({ source }, how),
    wantsTyped: async () => this.#replace((await this.#draft.lastTyped()) ?? this.#draft.version, {}),
    changing: (position) => {
      this.#player.suspend(position);
      this.#output.suspend();
      this.#input.offerTyped(this.#draft.hasOtherTyped);
      this.address.updateSoon();
    },
    settled: (subject) => {
      this.#player.open(has(this.problem, "trace") ? subject : undefined);
      this.#output.open(subject);
    },
  });

  #output = new OutputCard({
    changed: (printed, how) => this.#record(printed, how),
    show: (target) => {
      this.#player.go(target);
      goToTab("trace");
    },
    accepted: () => this.#player.dropComparison(),
  });

  /** @type {{code: CodeCard, reference: ReferenceCard}} */
  #boxes = {
    code: new CodeCard(this.#listenerFor("code")),
    reference: new ReferenceCard(this.#listenerFor("reference")),
  };

  #checker = new Checker(this.#boxes.code, this.#boxes.reference, {
    failed: (source, target) => {
      this.#showRun(source, target);
      showTab("trace");
    },
    show: (source, target) => {
      this.#showRun(source, target);
      goToTab("trace");
    },
    accepted: () => {
      this.#player.dropComparison();
      this.#input.retry(); // The check has compiled the problem's programs.
    },
  });

  constructor() {
    onClick("run-once", () => this.#check(this.#input.text));
    for (const kind of CODE_KINDS) onClick(`${kind}-versions`, () => this.#listCode(kind));
    onClick("input-versions", () => {
      const { problem, versions } = this.#draft;
      this.#versionList.open(
        versions,
        (version) => describeInput(problem, version),
        (version) => this.#replace(version, {}),
      );
    });
  }

  get source() {
    return this.#draft.version.source;
  }

  /** @param {Language[]} languages */
  offerLanguages(languages) {
    for (const kind of CODE_KINDS) this.#boxes[kind].offer(languages);
  }

  /**
   * While another problem is on its way the cards take nothing, since what is meant for it would replace
   * the work on this one.
   * @param {string | undefined} id
   */
  expect(id) {
    this.#versionList.close();
    byId("workspace").inert = id !== this.problem?.id;
  }

  /**
   * The code is no part of the history, so only another problem comes with `codeDrafts`.
   * @type {(problem: Problem, draft: Draft, target?: Target, codeDrafts?: CodeDrafts) => void}
   */
  open(problem, draft, target = {}, codeDrafts) {
    const another = problem.id !== this.problem?.id;
    this.problem = problem;
    this.#draft = draft;
    byId("workspace").hidden = byId("workspace").inert = false;
    showProblem(problem);
    showFeatures(problem);
    offerTrace(has(problem, "trace"));
    if (!has(problem, "trace")) this.#player.open();
    if (another) this.#checker.clear();
    if (codeDrafts) this.#beginCode(codeDrafts);
    this.#boxes.code.offerCheck(checkOf(problem, false));
    for (const kind of CODE_KINDS) this.#boxes[kind].load(this.#codeDrafts[kind].code);
    this.#followCode();
    this.#load(target, another);
  }

  /** The reader is going to another problem. */
  leave() {
    if (this.problem) this.#draft.leave();
  }

  /** Goes to the trace once it is drawn, when the cards above it have their heights. */
  revealTrace() {
    this.#revealing = has(this.problem, "trace");
  }

  /** Takes the same problem in another language, and leaves all else as it is. @param {Problem} problem */
  translate(problem) {
    this.open(problem, this.#draft, this.#player.position);
    this.#checker.translate();
  }

  /** @param {CodeDraft["kind"]} kind @returns {import("./code.js").Listener} */
  #listenerFor(kind) {
    return {
      changed: (code, whole) => this.#recordCode(kind, code, whole),
      check: () => this.#check(checkOf(this.problem, false) === "input" ? this.#input.text : undefined),
    };
  }

  /** Undo starts afresh, except that it may fill an empty box. @param {CodeDrafts} drafts */
  #beginCode(drafts) {
    this.#codeDrafts = drafts;
    for (const kind of CODE_KINDS) this.#boxes[kind].editor.reset(drafts[kind].cleared ?? drafts[kind].code.text);
    this.#boxes.reference.fold();
    if (drafts.code.behind) toast(say("newerCode"), 10);
  }

  /** @param {CodeDraft["kind"]} kind */
  #listCode(kind) {
    const { problem, versions } = this.#codeDrafts[kind];
    this.#versionList.open(
      versions,
      (code) => describeCode(problem, code),
      (code) => {
        this.#boxes[kind].load(code);
        this.#recordCode(kind, code, true);
      },
    );
  }

  /** @type {(kind: CodeDraft["kind"], code: Code, whole?: boolean) => void} */
  #recordCode(kind, code, whole) {
    this.#codeDrafts[kind].update(code, whole);
    this.#followCode();
  }

  #followCode() {
    const { code, reference } = this.#boxes;
    code.offerCheck(checkOf(this.problem, Boolean(reference.fields.reference)));
    reference.showUse();
    this.#checker.noteEdit();
  }

  /** @type {(target: Target, another?: boolean) => void} */
  #load(target, another = false) {
    if (!this.problem) return;
    this.#output.load(this.problem, this.#draft.version, another);
    this.#input.open(this.problem, this.source, has(this.problem, "trace") ? target : {});
  }

  /** With `input`, on that alone. @param {string} [input] */
  #check(input) {
    const test = input !== undefined && "test" in this.source ? this.source.test : undefined;
    if (this.problem) this.#checker.check(this.problem, input, test);
  }

  /**
   * What is replaced `whole` stays behind Back.
   * @type {(change: Partial<Version>, how: {whole?: boolean, typed?: boolean}) => void}
   */
  #record(change, how) {
    const { id } = this.#draft;
    const update = () => this.#draft.update(change, how);
    if (how.whole) return this.address.push(update);
    update();
    if (this.#draft.id !== id) this.address.update(); // A reload must find the version that has just begun.
  }

  /** @type {(version: Version, target: Target) => void} */
  #replace(version, target) {
    this.#record(version, { whole: true });
    this.#load(target);
  }

  /**
   * A pasted output was for another input, so it stays behind with that.
   * @type {(source: Source, target: Target) => void}
   */
  #showRun(source, target) {
    if (sameSource(source, this.source) || sameSource(source, { input: this.#input.text })) this.#player.go(target);
    else this.#replace({ source, output: "", stderr: "" }, target);
  }
}
