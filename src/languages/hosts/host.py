"""Keeps Python warm: compiles the program once, and runs it in a fork for each input.

Usage: host.py SOURCE MEMORY_MB. The protocol is in runner/supervisor.h. Without MEMORY_MB it only
checks the syntax, which py_compile cannot do in the sandbox, since it renames a file.
"""

import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType
from typing import NoReturn

REQUESTS, REPLIES = 3, 4

# Those of these that the program names are imported before the first fork.
COMMON_MODULES = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "itertools", "math", "operator", "pprint", "queue", "random", "re",
    "string", "threading", "typing",
}


def execute(code: CodeType) -> bool:
    """Runs the program as the main module. Returns whether its exit status would be 0."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        return ending.code is None or (isinstance(ending.code, int) and ending.code == 0)
    return True


def finish() -> None:
    """Does what a program can see of the interpreter's shutdown, most of which frees memory."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        if stream and not getattr(stream, "closed", False):
            stream.flush()


def run_in_child(code: CodeType) -> NoReturn:
    status = 1
    try:
        os.close(REQUESTS)
        os.close(REPLIES)
        if execute(code):
            finish()
            status = 0
    finally:
        os._exit(status)


def serve(code: CodeType, memory_kb: int) -> None:
    for name in COMMON_MODULES.intersection(code.co_names):
        __import__(name)
    if hasattr(gc, "freeze"):  # PyPy lacks it
        gc.freeze()
    source = sys.argv[1]
    while request := os.read(REQUESTS, 4096):
        sys.argv = [source, *request.decode().split()]
        child = os.fork()
        if child == 0:
            run_in_child(code)
        _, status, usage = os.wait4(child, 0)
        os.write(REPLIES, b"y" if status == 0 and usage.ru_maxrss < memory_kb // 2 else b"n")


def main() -> None:
    try:
        with open(sys.argv[1], "rb") as source:
            code = compile(source.read(), os.path.abspath(source.name), "exec")
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    if len(sys.argv) > 2:
        serve(code, int(sys.argv[2]) * 1024)


main()
