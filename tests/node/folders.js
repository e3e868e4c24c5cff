// A daemon with problem folders: whole ones, ones that lack a part, broken ones, and enough to need pages.
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary, startDaemon } from "./daemon.js";

/** What `gavel new` writes, with one more test. An address must escape both names. */
export const whole = { id: "구간 합+1", title: "Best stretch", test: "음수 만" };
export const DRILLS = 230;

const echo = "import sys\nsys.stdout.write(sys.stdin.read())\n";
const statement = `<img src=x onerror="document.title='taken'"> [a link](javascript:alert(1))

~~~c++
int main() {
# no heading
~~~

\`\`\`grid
\`\`\`

\`\`\`never closed
the **end**`;

const folders = {
  [whole.id]: { [`${whole.test}.in`]: "2\n-4 -7\n" },
  echo: { "correct.py": echo },
  "validator-only": { "validator.py": 'assert input() == "1", "it must be 1"\n' },
  "bad-metadata": { "correct.py": echo, "metadata.yaml": "timeLimitMs: soon\n" },
  "bad-solution": { "correct.py": "raise SystemExit(3)\n" },
  "bad-test": { "correct.py": "raise SystemExit(3)\n", "one.in": "2\n" },
  "no-input": { "correct.py": 'print("hello")\n', "metadata.yaml": "outputOnly: true\n" },
  linked: { "correct.py": echo, "metadata.yaml": "externalLink: https://judge.example/problem/7\n" },
  stranger: { "correct.py": echo, "metadata.yaml": "externalLink: javascript:alert(1)\n", "description.md": statement },
};
for (let number = 1; number <= DRILLS; number++)
  folders[7000 + number] = { "correct.py": echo, "metadata.yaml": `title: 연습 Drill ${number}\n` };

/** Also gives the `right` and the `wrong` Python program for `whole`. */
export async function startFolderDaemon() {
  const root = await mkdtemp(join(tmpdir(), "gavel-folders-"));
  const problems = join(root, "problems");
  await mkdir(problems);
  execFileSync(binary, ["new", join(problems, whole.id)]);
  for (const [id, files] of Object.entries(folders)) {
    await mkdir(join(problems, id), { recursive: true });
    for (const [name, text] of Object.entries(files)) await writeFile(join(problems, id, name), text);
  }

  const read = (name) => readFile(join(problems, whole.id, name), "utf8");
  const flags = ["--runners", "1", "--submit-timeout", "300", "--problems", problems, "--cache", join(root, "cache")];
  const daemon = await startDaemon(...flags);
  const stop = () => daemon.stop().then(() => rm(root, { recursive: true, force: true }));
  return { url: daemon.url, stop, right: await read("correct.py"), wrong: await read("rejected.py") };
}
