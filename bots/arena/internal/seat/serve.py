"""Serves the runner over pipes: a line of JSON in, a line of JSON out."""

import sys

if sys.path[0] == "":
    del sys.path[0]  # the bot's own random.py must not become the runner's

import json
import os
import types


def serve() -> None:
    # The pipes move out of the way of a bot that uses descriptors 0 and 1.
    questions = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    first = json.loads(questions.readline())
    runner = types.ModuleType("runner")
    exec(compile(first["runner"], "<runner>", "exec"), vars(runner))
    sys.path.insert(0, os.getcwd())
    sys.argv = [first["path"]]
    replies.write(runner.load(first["source"], first["seed"], first["path"]) + "\n")
    for obs in questions:
        replies.write(runner.answer(obs) + "\n")


serve()
