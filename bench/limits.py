#!/usr/bin/env python3
"""Measures the full-size tests on a set of problem folders. docs/performance.md has the method.

    limits.py GAVEL reach FOLDER...     how many reach every bound that their generator does not
    limits.py GAVEL programs LIST       what gavel says of programs that a judge has judged

A line of LIST has the judge's verdict, a problem's folder, a language and a source file, with
tabs between them. Everything runs as you, so give strangers' programs a user that owns nothing.
"""

import json
import subprocess
import sys
from collections import Counter
from typing import Any

WANTED_FOLDERS = 100


def ask(gavel: str, *words: str) -> dict[str, Any]:
    reply: dict[str, Any] = json.loads(
        subprocess.run([gavel, *words, "--json"], stdout=subprocess.PIPE, check=False).stdout)
    return reply


def greatest_in(text: str) -> int:
    """Its greatest number, or the length of its longest word."""
    return max((abs(int(word)) if len(word) < 21 and word.removeprefix("-").isdecimal()
                else len(word) for word in text.split()), default=0)


def measure_reach(gavel: str, folders: list[str]) -> None:
    results: Counter[str] = Counter()
    for folder in folders:
        verified = ask(gavel, "verify", folder, "--seeds", "1")
        if not verified.get("ok"):
            results["passed over: broken"] += 1
            continue
        generated = (ask(gavel, "generate", folder, "--seed", str(seed)) for seed in range(1, 21))
        greatest = max(greatest_in(reply.get("input", "")) for reply in generated)
        beyond = [bound for bound in verified["bounds"] if greatest < bound["value"] / 2]
        missed = [bound["value"] for bound in beyond if not bound["reached"]]
        dropped = sum("dropped" in test for test in verified["made"])
        result = "passed over: no such bound" if not beyond else "missed" if missed else "reached"
        results[result] += 1
        print(folder, result, missed, f"full_size={verified['full_size']}",
              f"dropped={dropped}/{len(verified['made'])}", sep="\t", flush=True)
        if results["missed"] + results["reached"] == WANTED_FOLDERS:
            break
    print(dict(results))


def measure_programs(gavel: str, listing: str) -> None:
    results: Counter[str] = Counter()
    with open(listing, encoding="utf-8") as lines:
        for line in lines:
            said, folder, language, source = line.rstrip("\n").split("\t")
            report = ask(gavel, "stress", folder, source, "--language", language, "--seed", "1",
                         "--seconds", "2", "--shrink-seconds", "0", "--jobs", "1")
            verdict = report.get("verdict", report.get("code", "AC"))
            results[f"{said} -> {verdict}"] += 1
            where = report.get("source", f"full_size={report.get('full_size')}")
            print(said, verdict, source, where,
                  json.dumps(report.get("detail", "")[:100]), sep="\t", flush=True)
    for change, count in sorted(results.items()):
        print(count, change)


def main(words: list[str]) -> None:
    if len(words) > 2 and words[1] == "reach":
        measure_reach(words[0], words[2:])
    elif len(words) == 3 and words[1] == "programs":
        measure_programs(words[0], words[2])
    else:
        sys.exit(__doc__)


main(sys.argv[1:])
