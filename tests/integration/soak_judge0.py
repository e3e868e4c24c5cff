#!/usr/bin/env python3
"""Sends many submissions to Judge0's routes, and never collects a tenth of them:
soak_judge0.py GAVEL COUNT. No memory, file, descriptor or process may be left."""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

GAVEL, COUNT = sys.argv[1], int(sys.argv[2])
BATCH, KEEP_S, PARTS = 20, 5, 5
SOURCE = 'int main() { int n; scanf("%d", &n); printf("%d", n + 1); return n % 7 == 0; }'


def ask(path, body=None):
    connection = HTTPConnection(address)
    connection.request("POST" if body else "GET", path, body and json.dumps(body))
    reply = connection.getresponse()
    text = reply.read().decode()
    connection.close()
    assert reply.status in (200, 201), text
    return text


def send_batch(first):
    numbers = range(first, first + BATCH)
    items = [{"language_id": 50, "source_code": SOURCE, "stdin": str(n),
              "expected_output": str(n + 1)} for n in numbers]
    tokens = json.loads(ask("/judge0/submissions/batch", {"submissions": items}))[BATCH // 10:]
    while True:
        time.sleep(0.02)
        path = "/judge0/submissions/batch?tokens=" + ",".join(each["token"] for each in tokens)
        found = [each["status"]["id"] for each in json.loads(ask(path))["submissions"]]
        if min(found) > 2:
            break
    assert found == [3 if n % 7 else 11 for n in numbers[BATCH // 10:]], found


def what_is_held():
    time.sleep(KEEP_S + 2)
    metrics = dict(line.rsplit(" ", 1) for line in ask("/metrics").splitlines())
    children = subprocess.run(["pgrep", "-P", str(daemon.pid)], stdout=subprocess.PIPE).stdout
    return {"resident": int(metrics["process_resident_memory_bytes"]),
            "quota": int(metrics["gavel_memory_bytes"]),
            "descriptors": len(os.listdir(f"/proc/{daemon.pid}/fd")),
            "processes": len(children.split()),
            "files": sum(1 for _ in Path(scratch).rglob("*"))}


with tempfile.TemporaryDirectory() as scratch, subprocess.Popen(
        [GAVEL, "serve", "--port", "0", "--runners", "2", "--results-ttl", str(KEEP_S),
         "--log-level", "error"], stderr=subprocess.PIPE, env={"TMPDIR": scratch}) as daemon:
    try:
        address = daemon.stderr.readline().decode().split("//")[1].strip()
        held = []
        for part in range(PARTS):
            with ThreadPoolExecutor(4) as clients:
                list(clients.map(send_batch, range(part * COUNT // PARTS,
                                                   (part + 1) * COUNT // PARTS, BATCH)))
            held.append(what_is_held())
            print((part + 1) * COUNT // PARTS, held[-1], flush=True)
    finally:
        daemon.terminate()
assert held[-1].pop("resident") <= held[0].pop("resident") + 2**20
assert held[-1] == held[0]
