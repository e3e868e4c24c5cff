"""Keeps Python warm: compiles the program once, and runs it in a fork for each input.

Usage: host.py SOURCE MEMORY_MB. The protocol is in runner/supervisor.h. Without MEMORY_MB it only
checks the syntax.

A program must find nothing here that a new process would lack. Importing a module can add names to
a package, as `typing` adds `collections.abc`. So this file imports no module that does.
"""

import _ast
import _io  # type: ignore[import]
import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType

REQUESTS, REPLIES = 3, 4

# Importing one of these has no effect but on other modules, so it can be done before the fork.
COMMON_MODULES = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "itertools", "math", "operator", "pprint", "queue", "random", "re",
    "string", "threading", "typing",
}


def import_ahead(program: _ast.Module) -> None:
    """Does those of the program's imports that come before it can look into any package."""
    imported: set[str] = set()
    for statement in program.body:
        if isinstance(statement, _ast.Import):
            imported.update(alias.name for alias in statement.names)
        elif isinstance(statement, _ast.ImportFrom):
            imported.add(statement.module or "")
        elif imported - {"sys"}:
            break
    for name in imported & COMMON_MODULES:
        __import__(name)


def execute(code: CodeType) -> bool:
    """Runs the program as the main module. Returns whether its exit status would be 0."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        return ending.code is None or (isinstance(ending.code, int) and ending.code == 0)
    return True


def may_act_when_freed(thing: object) -> bool:
    if isinstance(thing, _io._IOBase):
        return not thing.closed and thing.writable()
    return hasattr(type(thing), "__del__")


def finish() -> bool:
    """Does the start of the interpreter's shutdown. The rest frees every object, which is slow, and
    which few programs can see. Returns whether it can be left out."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not hasattr(gc, "freeze") or any(map(may_act_when_freed, gc.get_objects())):
        return False
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    return True


def run_in_child(code: CodeType) -> None:
    """Returns only if the interpreter must shut down as it does in a new process."""
    os.close(REQUESTS)
    os.close(REPLIES)
    try:
        if not execute(code):
            os._exit(1)
        if finish():
            os._exit(0)
    except BaseException:
        os._exit(1)


def serve(code: CodeType, memory_kb: int) -> None:
    if hasattr(gc, "freeze"):  # PyPy lacks it
        gc.freeze()
    while request := os.read(REQUESTS, 4096):
        child = os.fork()
        if child == 0:
            sys.argv = [code.co_filename, *request.decode().split()]
            return run_in_child(code)
        _, status, usage = os.wait4(child, 0)
        os.write(REPLIES, b"y" if status == 0 and usage.ru_maxrss < memory_kb // 2 else b"n")


def main() -> None:
    path = os.path.abspath(sys.argv[1])
    with open(path, "rb") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    if len(sys.argv) > 2:
        import_ahead(compile(source, path, "exec", _ast.PyCF_ONLY_AST))
        serve(code, int(sys.argv[2]) * 1024)


main()
