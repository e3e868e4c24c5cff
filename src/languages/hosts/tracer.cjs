// Loaded before a program, to tell where it is when something happens, as runner/tracing.h
// describes. A worker takes the samples, since a program that hangs never gives its thread up.
"use strict";

const fs = require("node:fs");
const { Session } = require("node:inspector");
const { Worker, isMainThread } = require("node:worker_threads");

const SOURCE = "gavel-source.js";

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

function takeSamples() {
  const session = new Session();
  session.connectToMainThread();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: 10000 });
  session.post("Profiler.start");
  setInterval(() => {
    session.post("Profiler.stop", (error, reply) => {
      for (const node of error ? [] : reply.profile.nodes) {
        const isOwn = node.callFrame.url.endsWith(SOURCE);
        for (const { line, ticks } of node.positionTicks ?? [])
          for (let i = 0; i < ticks; i++) tell("sample", isOwn ? [line] : [], "");
      }
    });
    session.post("Profiler.start");
  }, 250);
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
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  takeSamples();
}
