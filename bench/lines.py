#!/usr/bin/env python3
"""Measures lines and repairs on real wrong programs: lines.py GAVEL LIST [--repair|--timed].

A line of LIST has a label, a problem's folder, a language and a source file, with tabs in between.
If the label is numbers with commas between them, those are the faulty lines. A fifth field names
the author's mended program, and a failure then counts only if that passes the same input.

--repair asks for a repair too. --timed does so in a second command, on the failing input, which it
times; and it puts each repair to a fresh search ten times as long as its own. Everything runs as
you, so give strangers' programs a user that owns nothing. docs/diagnosis.md has the method.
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
LONGEST_S = 90


def ask(*words: str) -> tuple[dict[str, Any], float]:
    """The report is empty if there was none in time."""
    start = time.monotonic()
    output = subprocess.run(["timeout", str(LONGEST_S), GAVEL, *words, "--json"],
                            stdout=subprocess.PIPE, check=False).stdout
    return json.loads(output or "{}"), time.monotonic() - start


def ask_on(text: str, *words: str) -> tuple[dict[str, Any], float]:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        return ask("test", *words, "--input", file.name)


def survives(folder: str, language: str, source: Path, repair: dict[str, Any]) -> bool:
    lines = source.read_bytes().split(b"\n")
    lines[repair["line"] - 1] = repair["after"].encode()
    with tempfile.NamedTemporaryFile() as mended:
        mended.write(b"\n".join(lines))
        mended.flush()
        report, _ = ask("stress", folder, mended.name, "--language", language, "--seed", "77",
                        "--seconds", "10", "--shrink-seconds", "0", "--jobs", "1")
    return report.get("found") is False


def measure(label: str, folder: str, language: str, source: str, mended: str = "") -> list[str]:
    """What is true of this program. The seconds of a repair include its compile and its lines."""
    is_timed = "--timed" in OPTIONS
    report, seconds = ask("stress", folder, source, "--language", language, "--seed", "1",
                          "--seconds", "1", "--shrink-seconds", "1", "--jobs", "1",
                          *([] if is_timed else OPTIONS))
    if not report.get("found"):
        return ["no failure" if "found" in report else "no verdict"]
    failing = report.get("input")
    if failing is None and is_timed:
        return ["no input"]
    if mended:
        fixed, _ = ask_on(failing or "", folder, mended, "--language", language)
        if fixed.get("verdict") != "AC":
            return ["the author's fix fails too"]
    facts = ["failure", report["verdict"]]
    if report["verdict"] == "RTE":
        facts += ["crash with a line"] * any(line["kind"] in ("crash", "undefined")
                                             for line in report["lines"])
    if is_timed:
        report, seconds = ask_on(failing or "", folder, source, "--language", language, "--repair")
    if repair := report.get("repair"):
        facts += ["repaired"]
        if is_timed:
            facts += ["repaired quickly"] * (seconds <= QUICK_S)
            facts += ["repair fails"] * (not survives(folder, language, Path(source), repair))
        print(f"\t{seconds:.1f} s\t{repair['before'].strip()}\t{repair['after'].strip()}")
    if lines := report.get("lines"):
        facts += ["line"] + ["first line is faulty"] * (str(lines[0]["line"]) in label.split(","))
    for line in lines or []:
        print("", line["kind"], line["message"], sep="\t")
    return facts


def main() -> None:
    counts: Counter[str] = Counter()
    for row in Path(LIST).read_text().splitlines():
        fields = row.split("\t")
        facts = measure(*fields)
        print(fields[0], fields[3], *facts, sep="\t", flush=True)
        counts.update(["programs", *facts])
    print(dict(counts))


main()
