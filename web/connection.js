// The playground's client. It asks for a key when the daemon wants one, and waits out a 429, a 503
// or a lost connection, so the rest of the page sees only errors that trying again would not mend.
// If the daemon is silent for long, it says so and goes on waiting.
//
// A folder has a client of its own, since each of its requests takes a place in the runners' queue, and the
// first compiles its programs.
import { Gavel, GavelError } from "./client.js";
import { byId } from "./dom.js";
import { isFolder } from "./features.js";
import { Lane } from "./lane.js";
import { language, say } from "./language.js";
import { TYPING_PAUSE_MS, sleep } from "./latest.js";
import { toast } from "./notice.js";
import { recall, remember } from "./storage.js";

/**
 * By HTTP status; 502 is a proxy's word for a daemon that is gone.
 * @type {Record<number, import("./language.js").Word>}
 */
const passingTroubles = { 0: "unreachable", 429: "rateLimited", 502: "unreachable", 503: "overloaded" };
const LONGEST_WAIT_SECONDS = 8;
const FOLDER_TYPING_PAUSE_MS = 600;
const DAEMON = new URL("..", import.meta.url);

/**
 * What to say after how many seconds of silence.
 * @typedef {Partial<Record<import("./language.js").Word, number>>} Remarks
 */

/** A slow program may rightly keep a submission silent for a whole time limit. */
const REMARKS = {
  request: { silent: 6 },
  submission: { silent: 35 },
  folderRequest: { waitingForFolder: 1, silent: 90 },
  folderSubmission: { silent: 90 },
};

let key = recall("key", "sessionStorage");

/** One question serves every request that is refused meanwhile. @type {Promise<string> | undefined} */
let question;

/** @param {boolean} refused */
function askForKey(refused) {
  const dialog = byId("key-dialog", HTMLDialogElement);
  const field = byId("key", HTMLInputElement);

  question ??= new Promise((resolve) => {
    byId("key-refused").hidden = !refused;
    field.value = "";
    dialog.onclose = () => question && !dialog.open && dialog.showModal(); // nothing works without a key
    dialog.onsubmit = (event) => {
      event.preventDefault();
      question = undefined;
      dialog.close();
      remember("key", field.value.trim(), "sessionStorage");
      resolve(field.value.trim());
    };
    dialog.showModal();
  });
  return question;
}

/**
 * Makes each remark when its time passes without an end, and without a call of `heard`.
 * @type {<T>(remarks: Remarks, attempt: (heard: () => void) => Promise<T>) => Promise<T>}
 */
async function watchSilence(remarks, attempt) {
  /** @type {number[]} */
  let timers = [];
  let dismiss = () => {};
  const stop = () => {
    timers.forEach(clearTimeout);
    dismiss();
  };
  const heard = () => {
    stop();
    timers = Object.entries(remarks).map(([word, seconds]) =>
      setTimeout(() => (dismiss = toast(say(/** @type {keyof Remarks} */ (word)), Infinity)), seconds * 1000),
    );
  };
  heard();
  return attempt(heard).finally(stop);
}

class PatientGavel extends Gavel {
  typingPauseMs = TYPING_PAUSE_MS;
  #lane;

  /** @param {Lane} [lane] A folder's. */
  constructor(lane) {
    super(DAEMON, { apiKey: key });
    this.#lane = lane;
    if (lane) this.typingPauseMs = FOLDER_TYPING_PAUSE_MS;
  }

  /** @type {Gavel["request"]} */
  request(path, body, signal) {
    const lane = this.#lane;
    /** @type {(remarks: Remarks, until?: AbortSignal) => Promise<any>} */
    const send = (remarks, until) => watchSilence(remarks, () => super.request(path, body, until));
    if (!lane) return this.#persist(() => send(REMARKS.request, signal), signal);
    return this.#persist(() => lane.run((closing) => send(REMARKS.folderRequest, closing), signal), signal);
  }

  /** @type {Gavel["file"]} */
  file(id, name, signal) {
    return this.#persist(() => super.file(id, name, signal), signal);
  }

  /** @type {Gavel["submit"]} */
  submit(id, submission, signal) {
    const attempt = (/** @type {() => void} */ heard) => {
      /** @type {typeof submission.onProgress} */
      const onProgress = (progress) => {
        heard();
        submission.onProgress?.(progress);
      };
      return super.submit(id, { ...submission, onProgress }, signal);
    };
    const remarks = this.#lane ? REMARKS.folderSubmission : REMARKS.submission;
    return this.#persist(() => watchSilence(remarks, attempt), signal);
  }

  /** @type {<T>(attempt: () => Promise<T>, signal?: AbortSignal) => Promise<T>} */
  async #persist(attempt, signal = new AbortController().signal) {
    for (let backoff = 1; ; backoff = Math.min(2 * backoff, LONGEST_WAIT_SECONDS)) {
      const keySent = (this.apiKey = key);
      try {
        this.lang = language;
        return await attempt();
      } catch (error) {
        if (!(error instanceof GavelError)) throw error;
        if (error.status === 401) {
          if (key === keySent) key = await askForKey(Boolean(keySent));
        } else if (error.status in passingTroubles) {
          const seconds = error.retryAfter ?? backoff;
          toast(say(passingTroubles[error.status], { seconds }), seconds + 1);
          await sleep(seconds * 1000, signal);
        } else {
          throw error;
        }
      }
    }
  }
}

export const gavel = new PatientGavel();

/** @type {{id: string, lane: Lane, client: PatientGavel} | undefined} */
let folder;

/**
 * The client for the open problem. What is under way for any other folder is aborted.
 * @param {import("./client.js").Summary} problem
 */
export function gavelFor(problem) {
  if (folder?.id === problem.id) return folder.client;
  folder?.lane.close();
  const lane = new Lane();
  folder = isFolder(problem) ? { id: problem.id, lane, client: new PatientGavel(lane) } : undefined;
  return folder?.client ?? gavel;
}
