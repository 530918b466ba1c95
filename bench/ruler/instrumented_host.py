"""A copy from instrument.py, served by the Python adapter, which must be on PYTHONPATH.

Usage: instrumented_host.py COPY faults|probes

A request's options are the CPU seconds that it may take, then the faults to switch on. Its answer
is NUMBER:COUNT for each fault that it reached, or each probe that it was first to reach, then a tab
and the batch line or `!TIME`. Without options, the answer tells what the imports reached.
"""

import builtins
import gc
import signal
import sys
from collections import defaultdict
from importlib import import_module
from itertools import islice

hits: dict[int, int] = defaultdict(int)
switched_on: set[int] = set()
covered: dict[int, int] = {}
reported = 0


def is_on(fault: int) -> bool:
    hits[fault] += 1
    return fault in switched_on


vars(builtins).update(_ruler_is_on=is_on, _ruler_covered=covered)
adapter = import_module("python_host")
import_module("sel.optimizer")
plain_answer = adapter.answer
hits_of_imports = dict(hits)


class HostState:
    """The host's caches and counters. Left alone, a clean run would fill them for a faulty one."""

    def __init__(self) -> None:
        scopes = [vars(module) for name, module in sys.modules.items() if name.startswith("sel.")]
        entries = [(scope, name, value) for scope in scopes for name, value in scope.items()]
        entries = [entry for entry in entries if not entry[1].startswith("__")]
        self.bindings = [entry for entry in entries if isinstance(entry[2], int | list)]
        self.tables = [(it, it.copy()) for _, _, it in entries if isinstance(it, dict | set | list)]
        self.recursion_limit = sys.getrecursionlimit()

    def restore(self) -> None:
        for scope, name, value in self.bindings:
            scope[name] = value
        for table, saved in self.tables:
            if len(table) != len(saved):
                table.clear()
                getattr(table, "extend" if isinstance(table, list) else "update")(saved)
        sys.setrecursionlimit(self.recursion_limit)
        gc.enable()


class OutOfTime(BaseException):
    """Not an Exception, so that neither the host nor the adapter catches it."""


def give_up(*_: object) -> None:
    raise OutOfTime


def answer_within(seconds: float, kind: bytes, source: str, setup: str | None) -> str:
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            return str(plain_answer(kind, source, setup, ""))
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except OutOfTime:
        return "!TIME"


def answer(kind: bytes, source: str, setup: str | None, options: str) -> str:
    global switched_on, reported
    line, reached = "", hits_of_imports
    if options:
        seconds, *faults = options.split()
        switched_on = set(map(int, faults))
        hits.clear()
        line, reached = answer_within(float(seconds), kind, source, setup), hits
        if sys.argv[2] == "faults" or line == "!TIME":
            state.restore()
        if len(covered) > reported:
            reached, reported = dict(islice(covered.items(), reported, None)), len(covered)
    return "".join([f"{number}:{count} " for number, count in reached.items()]) + "\t" + line


state = HostState()
signal.signal(signal.SIGPROF, give_up)
vars(adapter)["answer"] = answer
adapter.serve(forking=False)
