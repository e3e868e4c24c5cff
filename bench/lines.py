#!/usr/bin/env python3
"""Measures the lines and the repairs on real wrong programs: lines.py GAVEL LIST [--repair].

A line of LIST has a label, a problem's folder, a language and a source file, with tabs in between.
If the label is numbers with commas between them, those are the faulty lines. Each repair is put to
a fresh search ten times as long as its own. Everything runs as you, so give strangers' programs a
user that owns nothing. docs/diagnosis.md has the method.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

GAVEL, LIST, *OPTIONS = sys.argv[1:]
QUICK_S = 10


def ask(*words: str) -> tuple[dict[str, Any], float]:
    start = time.monotonic()
    output = subprocess.run([GAVEL, *words, "--json"], stdout=subprocess.PIPE, check=False).stdout
    return json.loads(output), time.monotonic() - start


def survives(folder: str, language: str, source: Path, repair: dict[str, Any]) -> bool:
    lines = source.read_bytes().split(b"\n")
    lines[repair["line"] - 1] = repair["after"].encode()
    with tempfile.NamedTemporaryFile() as mended:
        mended.write(b"\n".join(lines))
        mended.flush()
        report, _ = ask("stress", folder, mended.name, "--language", language, "--seed", "77",
                        "--seconds", "10", "--shrink-seconds", "0", "--jobs", "1")
    return not report["found"]


def measure(label: str, folder: str, language: str, source: str) -> list[str]:
    """What is true of this program. The seconds of a repair include its compile and its lines."""
    report, _ = ask("stress", folder, source, "--language", language, "--seed", "1",
                    "--seconds", "2", "--shrink-seconds", "1", "--jobs", "1")
    if not report.get("found") or "input" not in report:
        return ["no failure"]
    facts = ["failure"]
    if report["verdict"] == "RTE":
        has_line = any(line["kind"] in ("crash", "undefined") for line in report["lines"])
        facts += ["crash", "crash with a line"] if has_line else ["crash"]
    lines = report["lines"]
    if OPTIONS:
        with tempfile.NamedTemporaryFile("w") as failing:
            failing.write(report["input"])
            failing.flush()
            again, seconds = ask("test", folder, source, "--language", language,
                                 "--input", failing.name, *OPTIONS)
        if repair := again.get("repair"):
            lines = again["lines"]
            facts += ["repaired"] + ["repaired quickly"] * (seconds <= QUICK_S)
            facts += ["repair fails"] * (not survives(folder, language, Path(source), repair))
            print(f"\t{seconds:.1f} s\t{repair['before'].strip()}\t{repair['after'].strip()}")
    for line in lines:
        print("", line["kind"], line["message"], sep="\t")
    if lines:
        facts += ["line"] + ["first line is faulty"] * (str(lines[0]["line"]) in label.split(","))
    return facts


def main() -> None:
    counts: Counter[str] = Counter()
    for row in Path(LIST).read_text().splitlines():
        label, folder, language, source = row.split("\t")[:4]
        facts = measure(label, folder, language, source)
        print(label, source, *facts, sep="\t", flush=True)
        counts.update(["programs", *facts])
    print(dict(counts))


main()
