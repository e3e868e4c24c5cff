// Loaded before a program, to tell where it is when something happens, as runner/tracing.h
// describes. A worker takes the samples, since a program that hangs never gives its thread up.
"use strict";

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { Worker, isMainThread } = require("node:worker_threads");

const SOURCE = "gavel-source.js";
const MOST_FRAMES = 32;

/**
 * @param {string} kind
 * @param {(number | string)[]} lines
 * @param {string} text
 */
function tell(kind, lines, text) {
  fs.writeSync(2, `\ngavel: ${kind} ${lines.join(" ")} | ${text.replaceAll("\n", " ")}\n`);
}

/**
 * @param {unknown} error
 * @param {string} text
 */
function tellCrash(error, text) {
  const frames = error instanceof Error ? (error.stack ?? "") : "";
  const lines = [...frames.matchAll(/\n +at .*gavel-source\.js:(\d+)/g)].map((match) => match[1]);
  tell("crash", lines, text);
}

// The profiler would be lighter than the debugger, but it misses a loop at the top level.
function takeSamples() {
  const session = new Session();
  let source = "";

  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url.endsWith(SOURCE)) source = params.scriptId;
  });
  session.on("Debugger.paused", ({ params }) => {
    const own = params.callFrames.filter(({ location }) => location.scriptId === source);
    const lines = own.slice(0, MOST_FRAMES).map(({ location }) => location.lineNumber + 1);
    tell("sample", lines, "");
    session.post("Debugger.resume");
  });
  session.post("Debugger.enable");
  setInterval(() => session.post("Debugger.pause"), 10);
}

if (isMainThread) {
  let hasCrashed = false;
  process.on("uncaughtExceptionMonitor", (error) => {
    hasCrashed = true;
    tellCrash(error, String(error));
  });
  process.on("exit", (status) => {
    if (status && !hasCrashed) tellCrash(new Error(), "exit status");
  });
  if (process.argv.pop() === "sample") new Worker(__filename, { execArgv: [] }).unref();
} else {
  takeSamples();
}
