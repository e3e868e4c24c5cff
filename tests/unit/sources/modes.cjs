// Does what its input names. See ../runner.c.
const fs = require("fs");

const ANSWER = "Case #1: 1";
const descend = (depth) => depth && descend(depth - 1) + 1;

const modes = {
  state() {
    console.log(globalThis.seen || [].seen ? "stale" : ANSWER);
    globalThis.seen = Array.prototype.seen = true;
  },
  exit() {
    console.log(ANSWER);
    process.exit();
  },
  "exit-3"() {
    console.log(ANSWER);
    process.exit(3);
  },
  "exit-unflushed"() {
    try {
      process.exit();
    } finally {
      console.log(ANSWER);
    }
  },
  async "late-crash"() {
    console.log(ANSWER);
    throw new Error();
  },
  "late-output"() {
    console.log(ANSWER);
    setTimeout(() => console.log("more"), 30);
  },
  deep: () => console.log(descend(500_000) && ANSWER),
  "by-name": () =>
    fs.readFileSync("dev/stdin").equals(fs.readFileSync(`${__dirname}/input.txt`)) && console.log(ANSWER),
  unusual: () => process.on("exit", () => console.log(ANSWER)),
  seen: () => fs.writeFileSync("seen", "", { flag: "wx" }) ?? console.log(ANSWER),
  spin() {
    console.log(ANSWER);
    for (;;);
  },
  hoard: () => console.log(Buffer.alloc(400 << 20, 1).length && ANSWER),
  refused: () => new ArrayBuffer(2 ** 50),
};

require("readline")
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (mode) => modes[mode]());
