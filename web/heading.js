// What the page says of the problem itself: its title, its facts and its statement.
import { gavel } from "./connection.js";
import { button, byId, fill, html } from "./dom.js";
import { isFolder } from "./features.js";
import { saveFile } from "./files.js";
import { say, sayNumber } from "./language.js";
import { Latest } from "./latest.js";
import { explain, toast } from "./notice.js";
import { renderFence, renderStatement, webLink } from "./statement.js";

/** @import { Problem } from "./client.js" */

const panel = byId("statement");
const drawing = new Latest((error) => fill(panel, explain(error)));

/** @type {Problem | undefined} */
let shown;

/** A folder's author writes its origin, so only a web address becomes a link. @param {string} origin */
function describeOrigin(origin) {
  const link = webLink(origin);
  link?.append(link.host + link.pathname.replace(/\/$/, ""));
  return link ?? origin;
}

/** A folder keeps its examples in files of their own, and not in its statement. @param {Problem} problem */
function describeExamples({ examples }) {
  return examples.flatMap(({ name, input, output }) => [
    html("h2", {}, say("example", { name })),
    html("div", {}, renderFence("input", input), renderFence("output", output)),
  ]);
}

/** A link cannot carry the key, so the page fetches the file itself. @param {string} id @param {string} path */
function offerFile(id, path) {
  const name = path.replace(/.*\//, "");
  return button(say("downloadFile", { name }), () =>
    gavel.file(id, path).then(
      (blob) => saveFile(name, blob),
      (error) => toast(error.message),
    ),
  );
}

/** A statement needs a library, so it is drawn only once its tab is open. @param {Problem} problem */
function showStatement(problem) {
  const { id, statement, statement_files: files = [] } = problem;
  const written = /\S/.test(statement);
  fill(panel);
  panel.ariaBusy = "true";
  drawing.run(async (signal) => {
    await new Promise((resolve) => {
      const observer = new ResizeObserver(() => panel.offsetWidth && resolve(observer.disconnect()));
      observer.observe(panel);
      signal.addEventListener("abort", () => observer.disconnect());
    });
    const text = written && (await renderStatement(statement, (name) => gavel.file(id, name, signal)));
    signal.throwIfAborted();
    fill(
      panel,
      text || html("p", { class: "quiet" }, say(files.length ? "statementInFile" : "noStatement")),
      files.length > 0 && html("div", { class: "choices" }, ...files.map((path) => offerFile(id, path))),
      ...(isFolder(problem) ? describeExamples(problem) : []),
    );
    panel.ariaBusy = "false";
  });
}

/** @param {Problem} problem */
export function showProblem(problem) {
  const facts = [
    isFolder(problem) && problem.id !== problem.title && problem.id,
    describeOrigin(problem.origin),
    say("timeLimit", { seconds: sayNumber(problem.time_limit_ms / 1000, 2) }),
    say("memoryLimit", { megabytes: sayNumber(problem.memory_limit_mb) }),
    problem.hidden_tests ? say("hiddenTests", { count: sayNumber(problem.hidden_tests) }) : "",
  ];
  document.title = `${problem.title} · gavel`;
  byId("title").textContent = problem.title;
  fill(byId("facts"), ...facts.filter(Boolean).map((fact) => html("li", {}, fact)));
  if (problem !== shown) showStatement((shown = problem));
}
