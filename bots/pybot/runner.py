"""Loads a bot's source and asks its get_move(obs) for moves.

The arena runs this in a child process and the lab runs it in Pyodide, so it
knows nothing of files, pipes or deadlines. An interpreter holds one bot at a
time. load and answer return a reply as JSON text, whatever the bot does; the
Go type pybot.Reply describes it.
"""

from __future__ import annotations

import io
import linecache
import random
import sys
import traceback
import types
from json import dumps, loads
from time import perf_counter
from typing import Any, Callable

MODULE = "main"
MAX_PRINTED = 8_000  # bytes a move
MAX_ANSWER = 200_000  # characters: enough to pick 10,000 packages
MAX_ERROR = 500  # characters
MAX_FRAMES = 20


class Unplayable(Exception):
    """The source runs, but is not a bot."""


class Printed(io.RawIOBase):
    """Keeps the start of what a bot prints, and counts the rest."""

    def __init__(self) -> None:
        self.kept = bytearray()
        self.total = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept += data[: MAX_PRINTED - len(self.kept)]
        self.total += len(data)
        return len(data)

    def close(self) -> None:
        """Stays open, because the next move prints here too."""

    def take(self) -> str:
        text = self.kept.decode(errors="replace")
        if self.total > len(self.kept):
            text += f"\n[{self.total - len(self.kept)} more bytes not shown]\n"
        self.kept, self.total = bytearray(), 0
        return text


class Bot:
    """One bot's module, for one seat of one game."""

    def __init__(self, filename: str) -> None:
        self.filename = filename
        self.module = types.ModuleType(MODULE)
        self.module.__file__ = filename
        self.printed = Printed()
        # One stream for the whole game: a logging handler holds on to it.
        self.stream = io.TextIOWrapper(
            self.printed, "utf-8", "backslashreplace", "\n", write_through=True
        )

    def load(self, source: str) -> dict[str, Any]:
        source = source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        lines = [line + "\n" for line in source.split("\n")]
        linecache.cache[self.filename] = (len(source), None, lines, self.filename)
        sys.modules[MODULE] = self.module  # dataclasses and pickle look here
        unplayable = True

        def run() -> str:
            nonlocal unplayable
            code = compile(source, self.filename, "exec", dont_inherit=True)
            unplayable = False
            exec(code, vars(self.module))
            if not callable(vars(self.module).get("get_move")):
                unplayable = True
                raise Unplayable("there is no function get_move(obs)")
            return ""

        reply = self.call(run)
        return {**reply, "unplayable": unplayable}

    def answer(self, obs: Any) -> dict[str, Any]:
        return self.call(lambda: spell(self.module.get_move(obs)))

    def call(self, action: Callable[[], str]) -> dict[str, Any]:
        """Runs the bot's code with its own standard streams, and times it."""
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self.stream, self.stream
        reply: dict[str, Any] = {}
        start = perf_counter()
        try:
            try:
                reply["answer"] = action()
            finally:
                reply["ms"] = (perf_counter() - start) * 1000
        except BaseException as error:  # sys.exit() must not end the interpreter
            reply.update(self.explain(error))
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        reply["printed"] = self.printed.take()
        return reply

    def explain(self, error: BaseException) -> dict[str, Any]:
        """Describes an exception by the bot's own frames."""
        frames = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename != spell.__code__.co_filename
        ]
        lines = [frame.lineno for frame in frames if frame.filename == self.filename]
        if isinstance(error, SyntaxError) and error.filename == self.filename:
            lines.append(error.lineno)
        trace = traceback.format_list(frames[-MAX_FRAMES:])
        if trace:
            trace.insert(0, "Traceback (most recent call last):\n")
        trace += traceback.format_exception_only(type(error), error)
        return {
            "error": summary(error)[:MAX_ERROR],
            "line": (lines[-1] or 0) if lines else 0,
            "traceback": "".join(trace)[:MAX_PRINTED],
        }


def summary(error: BaseException) -> str:
    """Puts an exception in one line."""
    if isinstance(error, Unplayable):
        return str(error)
    if isinstance(error, SystemExit):
        return "SystemExit: a bot returns its move and does not exit"
    if isinstance(error, EOFError) and error.args == ("EOF when reading a line",):
        return "EOFError: a bot has no input to read; all it may know is in obs"
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return traceback.format_exception_only(type(error), error)[0].split("\n")[0]


def spell(answer: object) -> str:
    """Turns what get_move returned into text, for the game to judge."""
    return (answer if isinstance(answer, str) else repr(answer))[:MAX_ANSWER]


current = Bot("main.py")


def load(source: str, seed: int, filename: str = "main.py") -> str:
    """Starts a game: seeds random, and runs the source as a fresh module."""
    global current
    current = Bot(filename)
    random.seed(int(seed))
    return dumps(current.load(source))


def answer(obs: str) -> str:
    """Asks the loaded bot about one obs, given as JSON text."""
    return dumps(current.answer(loads(obs)))
