"""Does what its input names. See ../runner.c."""

import atexit
import collections
import functools
import os
import sys
import threading

ANSWER = "Case #1: 1"
MIB = 1 << 20


@functools.lru_cache(maxsize=None)
def descend(depth):
    return depth and descend(depth - 1) + 1


def deep():
    sys.setrecursionlimit(10**6)
    assert descend(100_000) == 100_000
    print(ANSWER)


mode = open(0, closefd=False).read().strip()
if mode == "state":
    print("stale" if hasattr(collections, "seen") else ANSWER)
    collections.seen = True
elif mode == "exit":
    print(ANSWER)
    exit()
elif mode == "exit-3":
    print(ANSWER)
    sys.exit(3)
elif mode == "late-crash":
    print(ANSWER)
    raise IndexError
elif mode == "late-output":
    atexit.register(print, "more")
    print(ANSWER)
elif mode == "close":
    print(ANSWER)
    sys.stdout.close()
elif mode == "deep":
    deep()
elif mode == "thread":
    threading.stack_size(256 * MIB)
    threading.Thread(target=deep).start()
elif mode == "by-name":
    print(ANSWER if open("/dev/stdin").read() == open("input.txt").read() == mode else "")
elif mode == "unusual":
    output = open(1, "w")
    output.write(ANSWER)
elif mode == "seen":
    open("seen", "x").close()
    print(ANSWER)
elif mode == "temporary":
    import tempfile
    with tempfile.TemporaryFile() as file, tempfile.TemporaryDirectory():
        print(ANSWER if file.write(b"x") else "")
elif mode == "unimported":
    print(ANSWER if collections.abc else "")
elif mode == "unflushed":
    print(ANSWER, flush=True)
    output = open(1, "w", closefd=False)
    output.write("more")
    del deep, descend  # functions would keep the file alive past the point where it is flushed
elif mode == "spin":
    print(ANSWER, flush=True)
    while True:
        pass
elif mode == "hoard":
    print(ANSWER if b"x" * 400 * MIB else "")
elif mode == "refused":
    bytearray(1 << 50)
elif mode == "fork":
    shared = b"x" * 120 * MIB
    for _ in range(3):
        if os.fork() == 0:
            threading.Event().wait(0.3)
            os._exit(0)
    for _ in range(3):
        os.wait()
    print(ANSWER)
