// The playground's start, and its masthead: which problem is open, in which language, and the link to it.
import { CodeDraft } from "./code-draft.js";
import { gavel } from "./connection.js";
import { byId, fill, onClick } from "./dom.js";
import { Draft } from "./drafts.js";
import { has } from "./features.js";
import { saveText } from "./files.js";
import { installGlyphs } from "./glyphs.js";
import { installIcons } from "./icons.js";
import { language, say, setLanguage, translatePage } from "./language.js";
import { Latest } from "./latest.js";
import { fitsInLink, readLink, sameSource } from "./link.js";
import { explain, toast } from "./notice.js";
import { Picker } from "./picker.js";
import { recall, remember } from "./storage.js";
import { installTabs } from "./tabs.js";
import { copyText } from "./takeaway.js";
import { installTheme } from "./theme.js";
import { Workspace } from "./workspace.js";

/** @import { Problem } from "./client.js" */

const workspace = new Workspace();
const { address } = workspace;
const languageChoice = byId("language", HTMLSelectElement);
const opening = new Latest((error) => {
  fill(byId("trouble"), explain(error, { not_supported: "outOfScope" }));
  byId("workspace").hidden = true;
  document.title = "gavel";
});

/** The language that the open problem is in; none until the first is open. */
let openedIn = "";

/**
 * With no id, the problem of the last visit if it is still there.
 * @type {(id: string | undefined, signal: AbortSignal) => Promise<Problem>}
 */
async function fetchProblem(id, signal) {
  // Back within a problem needs no daemon.
  if (id && id === workspace.problem?.id && openedIn === language) return workspace.problem;
  if (id) return gavel.problem(id, signal);
  const last = recall("problem");
  const known = last && (await gavel.problem(last, signal).catch(() => undefined));
  return known || gavel.problem((await gavel.problems({ count: 1 }, signal)).problems[0].id, signal);
}

/** Shows what the address names. */
function arrive() {
  const { problem: id, source, position } = readLink();
  const { entry } = address;
  address.arriving = true;
  workspace.expect(id);
  opening.run(async (signal) => {
    const problem = await fetchProblem(id, signal);
    if (!openedIn) workspace.offerLanguages((await gavel.languages(signal)).languages);
    const first = has(problem, "tests") && problem.tests.length ? { test: problem.tests[0] } : { input: "" };
    const codeDrafts = { code: new CodeDraft(problem.id), reference: new CodeDraft(problem.id, "reference") };
    const another = problem.id !== workspace.problem?.id;
    const draft = new Draft(problem.id, first);
    if (another) await Promise.all([codeDrafts.code.open(), codeDrafts.reference.open()]);
    // A link that names a place in the trace, but no input, means the first example and not the reader's own.
    await draft.open(entry?.version, source ?? (Object.values(position ?? {}).some(Boolean) ? first : undefined));
    signal.throwIfAborted();

    // The address lags behind the typing, so its position may be in an input that is gone.
    const target = source && !sameSource(source, draft.version.source) ? {} : (entry?.position ?? position);
    const translated = openedIn !== language && workspace.problem?.id === problem.id;
    openedIn = language;
    remember("problem", problem.id);
    fill(byId("trouble"));
    workspace.open(problem, draft, target, another ? codeDrafts : undefined);
    if (translated) workspace.translate(problem);
    address.arriving = false;
    address.update();
    if (!entry && (target?.step || target?.mistake)) workspace.revealTrace();
  });
}

function changeLanguage() {
  const id = workspace.problem?.id;
  setLanguage(languageChoice.value);
  if (address.arriving || !id) return arrive();
  opening.run(async (signal) => {
    workspace.translate(await gavel.problem(id, signal));
    openedIn = language;
  });
}

async function share() {
  if (!fitsInLink(workspace.source)) return void toast(say("shareTooLarge"));
  address.update();
  toast(say((await copyText(address.link)) ? "shared" : "shareByHand"));
}

/** A link cannot carry the key, so with one the page fetches the document itself. @param {MouseEvent} event */
async function openApiDocument(event) {
  if (!gavel.apiKey) return;
  event.preventDefault();
  saveText("openapi.json", JSON.stringify(await gavel.request("openapi.json"), null, 2));
}

installTheme();
installGlyphs();
installIcons();
installTabs();
translatePage();

new Picker((problem) => {
  if (problem === workspace.problem?.id && !address.arriving) return;
  workspace.leave();
  address.leaveFor({ problem });
  arrive();
});
languageChoice.value = language;
languageChoice.addEventListener("change", changeLanguage);
addEventListener("popstate", arrive);
byId("api").addEventListener("click", openApiDocument);
onClick("share", share);
arrive();
