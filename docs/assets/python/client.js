// The page's one Python worker: started by the first job, given one job at a time, and replaced
// when a job has to be stopped.

import { download } from "./download.js";

/** The job in hand, then those that wait for it. */
const jobs = [];
/** Null, or {worker, loading, ready, status}. */
let python = null;
/** Kept once Python has started, so that a restart needs no download. */
let files = null;

/**
 * Call `main(argument, emit)` of a Python module in this folder, and return a function that stops it.
 *
 * `onEvent` gets what Python emits, and these kinds: waiting, downloading {bytes, total}, starting
 * and started. The last event is always {kind: "ended", how}: done, stopped, unloaded or crashed.
 */
export function callPython(module, argument, onEvent) {
  const job = { module, argument, onEvent };
  jobs.push(job);
  if (jobs.length === 1) advance();
  else onEvent(python.ready ? { kind: "waiting" } : python.status);
  return () => stop(job);
}

export function stopCurrentJob() {
  stop(jobs[0]);
}

function advance() {
  if (jobs.length === 0) return;
  if (!python) start();
  else if (!python.ready) announce(python.status);
  else {
    const [{ module, argument, onEvent }, ...waiting] = jobs;
    python.worker.postMessage({ module, argument });
    onEvent({ kind: "started" });
    for (const job of waiting) job.onEvent({ kind: "waiting" });
  }
}

function announce(status) {
  python.status = status;
  for (const job of jobs) job.onEvent(status);
}

function end(ended, how) {
  for (const job of ended) job.onEvent({ kind: "ended", how });
}

function discard() {
  python.loading.abort();
  python.worker?.terminate();
  python = null;
}

/** End the job in hand by force. The next Python starts at once, to be ready for the next Run. */
function restart(how) {
  const ended = jobs.splice(0, 1);
  discard();
  start();
  end(ended, how);
}

function stop(job) {
  if (!jobs.includes(job)) return;
  if (job === jobs[0] && python.ready) return restart("stopped");
  end(jobs.splice(jobs.indexOf(job), 1), "stopped");
  if (jobs.length === 0 && !files) discard();
}

function fail(reason) {
  console.warn("Python failed:", reason);
  if (python.ready) return restart("crashed");
  discard();
  end(jobs.splice(0), "unloaded");
}

async function start() {
  const own = python = { loading: new AbortController(), ready: false };
  // A discarded Python may still have messages on their way.
  const ifCurrent = (action) => (...values) => python === own && action(...values);
  const progress = ifCurrent((bytes, total) => announce({ kind: "downloading", bytes, total }));
  try {
    if (!files) progress(0, 0);
    const received = files ?? await download(own.loading.signal, progress);
    if (python !== own) return;
    announce({ kind: "starting" });
    own.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    own.worker.onerror = ifCurrent((event) => fail(event.message));
    own.worker.onmessage = ifCurrent(({ data }) => {
      if (data.kind === "crashed") return fail(data.text);
      if (data.kind !== "done") return jobs[0]?.onEvent(data);
      const ended = own.ready ? jobs.splice(0, 1) : [];
      own.ready = true;
      files = received;
      advance();
      end(ended, "done");
    });
    own.worker.postMessage({ files: received });
  } catch (error) {
    ifCurrent(fail)(error);
  }
}
