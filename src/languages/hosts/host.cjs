// Keeps Node warm. Usage: host.cjs SOURCE. The protocol is in runner/supervisor.h.
//
// Each run has a new context, so that globals and prototypes start afresh, and its own `process`,
// `console` and `require`. These offer only what solutions use. A program that wants more fails
// here, and so gets a new process. A run is over when the event loop is empty. process.exit() can
// only throw, which a program may catch, so whatever it writes after that call is dropped.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const path = require("node:path");
const { Writable } = require("node:stream");
const vm = require("node:vm");

const REQUESTS = 3;
const REPLIES = 4;
const SHARED_MODULES = ["assert", "os", "path", "readline", "readline/promises", "util"];

const filename = path.resolve(process.argv[2]);
const script = new vm.Script(
  "(function (exports, require, module, __filename, __dirname) {" +
    fs.readFileSync(filename, "utf8").replace(/^#!/, "//") +
    "\n})",
  { filename },
);

/** The state of the current run. */
let run = { ended: true, failed: false };

/** @param {boolean} failed */
function end(failed) {
  if (!run.ended) run = { ended: true, failed };
}

/**
 * @param {number} descriptor
 * @returns {Writable}
 */
function makeOutput(descriptor) {
  return new Writable({
    write(bytes, _encoding, done) {
      if (!run.ended) fs.writeFileSync(descriptor, bytes);
      done();
    },
  });
}

/** @param {string[]} words The program's arguments. */
function makeProcess(words) {
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  const { platform, env, cwd, hrtime, nextTick, memoryUsage, version, versions } = process;

  return {
    ...{ platform, env: { ...env }, cwd, hrtime, nextTick, memoryUsage, version, versions },
    argv: [process.argv[0], filename, ...words],
    stdout: makeOutput(1),
    stderr: makeOutput(2),
    get stdin() {
      return (stdin ??= fs.createReadStream("", { fd: 0, autoClose: false }));
    },
    /** @param {unknown} status */
    set exitCode(status) {
      if (status) end(true);
    },
    /** @param {unknown} status */
    exit(status) {
      end(Boolean(status));
      throw new Error("the program has exited");
    },
  };
}

/**
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} write
 * @returns {(...values: Arguments) => unknown}
 */
function untilEnded(write) {
  return (...values) => run.ended || write(...values);
}

/**
 * @param {object} ownProcess
 * @returns {(name: string) => unknown}
 */
function makeRequire(ownProcess) {
  const { existsSync, readFile, readFileSync, readSync, createReadStream } = fs;
  const ownFs = {
    ...{ existsSync, readFile, readFileSync, readSync, createReadStream },
    writeSync: untilEnded(fs.writeSync),
    writeFileSync: untilEnded(fs.writeFileSync),
  };

  return (given) => {
    const name = given.replace(/^node:/, "");
    if (name === "fs") return ownFs;
    if (name === "process") return ownProcess;
    if (SHARED_MODULES.includes(name)) return require(name);
    end(true);
    throw new Error(`${name} needs a new process`);
  };
}

/** @param {string[]} words */
function start(words) {
  const ownProcess = makeProcess(words);
  const module = { exports: {} };
  // Where Node has it, DONT_CONTEXTIFY makes globals as quick as they are outside a context.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);

  Object.assign(context, {
    ...{ Buffer, TextDecoder, TextEncoder, performance, queueMicrotask, structuredClone },
    ...{ setImmediate, setInterval, setTimeout, clearImmediate, clearInterval, clearTimeout },
    console: new Console(ownProcess.stdout, ownProcess.stderr),
    process: ownProcess,
    global: vm.runInContext("globalThis", context),
  });
  run = { ended: false, failed: false };

  const ownRequire = Object.assign(makeRequire(ownProcess), { main: module });
  script
    .runInContext(context)
    .call(module.exports, module.exports, ownRequire, module, filename, path.dirname(filename));
}

function awaitRequest() {
  const request = Buffer.alloc(4096);
  const size = fs.readSync(REQUESTS, request);
  if (size === 0) process.exit();
  setImmediate(start, request.toString("utf8", 0, size).match(/\S+/g) ?? []);
}

process.on("uncaughtException", () => end(true));
process.on("beforeExit", () => {
  fs.writeSync(REPLIES, run.failed ? "n" : "y");
  awaitRequest();
});
awaitRequest();
