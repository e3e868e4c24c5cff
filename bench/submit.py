#!/usr/bin/env python3
"""Measures the wait after a learner presses the button: submit.py GAVEL.

Each figure is a ratio within this run. docs/performance.md has the method.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any
from urllib.request import Request, urlopen

HERE = Path(__file__).resolve().parent
GAVEL = str(Path(sys.argv[1]).resolve())
ROUNDS = 3
CLASS = 30


def run(*words: str | Path, stdin: bytes = b"") -> bytes:
    return subprocess.run(words, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def seconds_of(task: Callable[[], object]) -> float:
    start = time.monotonic()
    task()
    return time.monotonic() - start


def novel(source: str) -> str:
    """The same program in a text that no cache has seen."""
    return f"{source}// {secrets.token_hex()}\n"


def mistaken(path: Path, right: str, wrong: str) -> str:
    source = path.read_text()
    assert right in source
    return source.replace(right, wrong)


def compile_plainly(source: str) -> float:
    include = os.environ.get("GAVEL_INCLUDE", ".")
    return seconds_of(lambda: run("g++", "-O2", "-I", include, "-xc++", "-o", "plain", "-",
                                  stdin=source.encode()))


def show(measure: str, value: float, baseline: float, target: str) -> None:
    print(f"| {measure} | {value:.2f} | {baseline:.2f} | {value / baseline:.2f} | {target} |",
          flush=True)


@dataclass
class Daemon:
    port: int
    cache: Path

    def get(self, path: str, body: object = None) -> Any:
        """With a body, it is a POST."""
        data = json.dumps(body).encode() if body else None
        with urlopen(f"http://127.0.0.1:{self.port}{path}", data) as reply:
            return json.load(reply)

    def submit(self, problem: str, language: str, source: str) -> tuple[float, dict[str, Any]]:
        """The seconds until a counterexample, or else the result, was shown; and the result."""
        start = time.monotonic()
        shown = 0.0
        request = Request(f"http://127.0.0.1:{self.port}/submit/{problem}?language={language}",
                          source.encode(), {"Accept": "application/x-ndjson",
                                            "Content-Type": "text/plain"})
        with urlopen(request) as lines:
            for line in lines:
                reply: dict[str, Any] = json.loads(line)
                if not shown and reply.get("report", reply).get("verdict") in ("AC", "WA"):
                    shown = time.monotonic() - start
        assert shown, reply
        return shown, reply

    def counterexample(self, problem: str, source: str) -> float:
        seconds, reply = self.submit(problem, "cpp", novel(source))
        assert reply["verdict"] == "WA", reply
        return seconds

    def await_header(self, source: str) -> None:
        self.counterexample("baby-shark", source)
        for _ in range(600):
            if any(path.stat().st_size > 50e6 for path in self.cache.iterdir()):
                return
            time.sleep(0.1)
        sys.exit("The precompiled header was not made.")


@contextmanager
def serving(*options: str) -> Iterator[Daemon]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    cache = Path(tempfile.mkdtemp(dir=".")).resolve()
    with subprocess.Popen([GAVEL, "serve", "--port", str(port), "--runners", "2", "--cache", cache,
                           "--log-level", "warn", *options]) as daemon:
        try:
            while subprocess.run([GAVEL, "health", "--port", str(port)], capture_output=True,
                                 check=False).returncode:
                assert daemon.poll() is None
                time.sleep(0.1)
            yield Daemon(port, cache)
        finally:
            daemon.terminate()


def measure_wrong_program(daemon: Daemon, source: str) -> None:
    inputs = [daemon.get(f"/problems/baby-shark/tests/{name}")["input"].encode()
              for name in daemon.get("/problems/baby-shark")["tests"]]
    ours, compiling = zip(*((daemon.counterexample("baby-shark", source), compile_plainly(source))
                            for _ in range(ROUNDS)))
    testing = seconds_of(lambda: [run("./plain", stdin=text) for text in inputs])
    show("a wrong C++ program: seconds until the counterexample, against `g++ -O2`",
         median(ours), median(compiling), "at most 0.6")
    show("the same, against a plain runner", median(ours), median(compiling) + testing, "")


def make_folders() -> None:
    os.mkdir("problems")
    run(GAVEL, "new", "problems/python")
    for copy in range(ROUNDS):
        shutil.copytree(HERE / "submit/range-sums", f"problems/s{copy}")
        for path in Path(f"problems/s{copy}").iterdir():
            path.write_text(novel(path.read_text()))


def measure_first_use(daemon: Daemon) -> None:
    if "GAVEL_INCLUDE" not in os.environ:
        print("| skipped: a testlib folder, since GAVEL_INCLUDE does not say where testlib.h is |")
        return
    folder = HERE / "submit/range-sums"
    source = mistaken(folder / "correct.cpp", "first - 1", "first - (first < 5)")
    ours = median(daemon.counterexample(f"s{copy}", source) for copy in range(ROUNDS))
    show("a testlib folder's first use: the same, against `g++ -O2` of its three programs", ours,
         sum(compile_plainly(path.read_text()) for path in folder.iterdir()), "at most 0.4")


def measure_python_folder(daemon: Daemon) -> None:
    inputs = 30
    loop = f"""cd problems/python; PATH=/usr/bin:$PATH; for seed in $(seq {inputs}); do
        python3 generator.py $seed > ../../in && python3 validator.py < ../../in &&
        [ "$(python3 correct.py < ../../in)" = "$(python3 correct.py < ../../in)" ] || exit; done"""
    _, reply = daemon.submit("python", "python", Path("problems/python/correct.py").read_text())
    assert reply["verdict"] == "AC", reply
    show("inputs a second on a folder of Python programs, against a shell loop",
         (reply["runs"] - reply["tests"]) / reply["search_ms"] * 1000,
         inputs / seconds_of(lambda: run("sh", "-c", loop)), "at least 5")


def measure_own_share(daemon: Daemon) -> None:
    """Samples the whole machine, since a sampler that follows processes misses short ones. A child
    counts as gavel until it has become the program or the compiler."""
    record = ["perf", "record", "-q", "-a", "-F", "2000", "-o", "perf.data"]
    if not shutil.which("perf") or subprocess.run([*record, "true"], check=False).returncode:
        print("| skipped: gavel's own share, since perf cannot sample this machine |")
        return
    with subprocess.Popen(record) as perf:
        time.sleep(1)
        source = novel((HERE / "right/baby-shark.c").read_text())
        _, reply = daemon.submit("baby-shark", "c", source)
        perf.terminate()
    assert reply["verdict"] == "AC", reply
    samples = Counter(run("perf", "script", "-i", "perf.data", "-F", "comm").decode().split())
    ours = sum(samples[name] for name in ("gavel", "gavel-runner", "supervisor", "exe"))
    theirs = sum(samples[name] for name in ("program", "gcc", "cc1", "as", "collect2", "ld"))
    show("CPU seconds of an accepted C submission: gavel's own, against all", ours / 2000,
         (ours + theirs) / 2000, "at most 0.33")


def measure_own_tests(daemon: Daemon) -> None:
    """The bare compile is gcc -O2. A client of Judge0 asks for its results every 10 ms."""
    source = (HERE / "right/baby-shark.c").read_text()
    tests = [daemon.get(f"/generate/baby-shark?seed={seed}") for seed in range(20)]

    def bare() -> None:
        run("gcc", "-O2", "-xc", "-o", "plain", "-", stdin=source.encode())
        assert all(run("./plain", stdin=test["input"].encode()).decode() == test["output"]
                   for test in tests)

    def through_run() -> None:
        items = [{"input": test["input"], "expected": test["output"]} for test in tests]
        reply = daemon.get("/run", {"source": novel(source), "language": "c", "tests": items})
        assert reply["passed"] == len(tests), reply

    def through_judge0() -> None:
        program = {"source_code": novel(source), "language_id": 50}
        items = [{**program, "stdin": test["input"], "expected_output": test["output"]}
                 for test in tests]
        tokens = daemon.get("/judge0/submissions/batch", {"submissions": items})
        path = "/judge0/submissions/batch?tokens=" + ",".join(each["token"] for each in tokens)
        while min(found := {each["status"]["id"] for each in daemon.get(path)["submissions"]}) < 3:
            time.sleep(0.01)
        assert found == {3}, found

    rounds = [[seconds_of(way) for way in (bare, through_run, through_judge0)] for _ in range(15)]
    baseline, ours, judge0 = (median(each[way] for each in rounds) for way in range(3))
    show("20 tests of a C program through `/run`: seconds, against a bare compile and 20 runs",
         ours, baseline, "at most 1.3")
    show("the same through a batch of Judge0's", judge0, baseline, "at most 1.5")


def measure_class(source: str) -> None:
    with serving() as daemon, ThreadPoolExecutor(CLASS) as pupils:
        last = max(pupils.map(daemon.counterexample, ["baby-shark"] * CLASS, [source] * CLASS))
    compiling = median(compile_plainly(source) for _ in range(ROUNDS))
    show("a class of 30, with an empty cache: seconds until the last counterexample, against 30 "
         "compiles", last, CLASS * compiling, "under 1")


def main() -> None:
    wrong = mistaken(HERE / "languages/baby-shark.cpp", "<= size_now", "< size_now")
    print("| measure | gavel | baseline | ratio | target |\n|---|--:|--:|--:|---|")
    make_folders()
    with serving("--problems", "problems") as daemon:
        daemon.await_header(wrong)
        measure_wrong_program(daemon, wrong)
        measure_first_use(daemon)
        measure_python_folder(daemon)
        measure_own_share(daemon)
        measure_own_tests(daemon)
    measure_class(wrong)


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    main()
