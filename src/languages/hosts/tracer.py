"""Runs a program, and tells where it is when something happens, as runner/tracing.h describes.

Usage: tracer.py SOURCE
"""

import _thread
import builtins
import os
import sys
import time
from types import FrameType, ModuleType

PATH = os.path.abspath(sys.argv[1])
MOST_FRAMES = 32
TICK = 0.01


def tell(kind: str, lines: list[int], text: str = "") -> None:
    place = " ".join(map(str, lines[:MOST_FRAMES]))
    os.write(2, f"\ngavel: {kind} {place} | {' '.join(text[:400].splitlines())}\n".encode(
        errors="replace"))


def own_lines(frame: "FrameType | None") -> list[int]:
    """Python often changes threads as it enters a function. That moment belongs to the call."""
    lines: list[int] = []
    if frame and frame.f_lineno == frame.f_code.co_firstlineno and frame.f_code.co_name[0] != "<":
        frame = frame.f_back
    while frame and len(lines) < MOST_FRAMES:
        if frame.f_code.co_filename == PATH and frame.f_lineno:
            lines.append(frame.f_lineno)
        frame = frame.f_back
    return lines


def take_samples() -> None:
    """A long call into the library holds this thread up, so it counts as several samples."""
    told = time.process_time()
    while True:
        time.sleep(TICK)
        lines = max(map(own_lines, sys._current_frames().values()), key=len)
        while told + TICK <= time.process_time():
            told += TICK
            tell("sample", lines)


def describe_index(source: bytes, frame: FrameType, line: int) -> str:
    """The one subscript on the line that is out of range, of those that we can evaluate again."""
    import ast

    def value_of(node: ast.AST) -> object:
        if any(isinstance(part, ast.Call) and ast.unparse(part.func) != "len"
               for part in ast.walk(node)):
            return None
        try:
            return eval(ast.unparse(node), {**frame.f_globals, **frame.f_locals})
        except Exception:
            return None

    columns = None
    if hasattr(frame.f_code, "co_positions"):
        columns = list(frame.f_code.co_positions())[frame.f_lasti // 2][2:]
    found = set()
    for node in ast.walk(ast.parse(source)):
        if (isinstance(node, ast.Subscript) and node.lineno == line
                and columns in (None, (node.col_offset, node.end_col_offset))):
            items, index = value_of(node.value), value_of(node.slice)
            if (isinstance(index, int) and hasattr(items, "__len__") and not isinstance(items, dict)
                    and not -len(items) <= index < len(items)):
                found.add(f" <`{ast.unparse(node.slice)}` {index} "
                          f"`{ast.unparse(node.value)}` {len(items)}>")
    return found.pop() if len(found) == 1 else ""


def tell_crash(source: bytes, error: BaseException) -> None:
    own = []
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == PATH:
            own.append(step)
        step = step.tb_next
    own.reverse()
    text = f"{type(error).__name__}: {error}"
    if isinstance(error, IndexError) and own:
        text += describe_index(source, own[0].tb_frame, own[0].tb_lineno)
    tell("crash", [step.tb_lineno for step in own], text)


def main() -> None:
    with open(PATH, "rb") as file:
        source = file.read()
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=PATH, __builtins__=builtins)
    sys.argv = [PATH]
    _thread.start_new_thread(take_samples, ())
    try:
        exec(compile(source, PATH, "exec"), vars(module))
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            tell_crash(source, error)


main()
