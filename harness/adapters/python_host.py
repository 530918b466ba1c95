"""The Python host behind the adapter protocol of docs/hosts.md.

Usage: python_host.py FOLDER [--fork], where FOLDER holds sel/.
With SELFUZZ_PROBED set to a folder for compiled modules, it reports coverage.
"""

import gc
import os
import sys
from collections.abc import Callable
from time import process_time_ns

import python_coverage

PROBED = os.environ.get("SELFUZZ_PROBED")
if PROBED:
    python_coverage.install(PROBED)
sys.path.insert(0, sys.argv[1])
import sel  # noqa: E402


def error_line(error: sel.SelError) -> str:
    return f"!{error.code}@{error.line}:{error.col}"


def attempt(step: Callable[[], str]) -> str:
    try:
        return step()
    except sel.SelError as error:
        return error_line(error)


def context_after(setup: str | None) -> sel.Value:
    context = sel.Value.none()
    if setup is not None:
        sel.compile(setup).run(context)
    return context


def shown(value: sel.Value) -> str:
    dump: str = value.dump()
    if value.size() == 0 and value.is_text():
        return str(value.as_text())
    if value.size() == 0 and value.is_bin():
        return "bin:" + dump[1:]
    return dump


def nulls(value: sel.Value) -> str:
    if value.size() > 0:
        return "".join([nulls(child) for child in value.values()])
    if not value.is_none():
        return ""
    return "N" if value.is_null() else "E"


def observe(source: str, setup: str | None) -> str:
    context = context_after(setup)
    program = sel.compile(source)
    try:
        value = program.run(context)
        line, marks = value.dump(), nulls(value)
    except sel.SelError as error:
        line, marks = error_line(error), ""
    variables = attempt(context.dump)
    names = attempt(lambda: ",".join(program.dependencies()))
    again = attempt(lambda: program.run(context_after(setup)).dump())
    return f"{line}\tnulls={marks}\tvariables={variables}\tdependencies={names}\tagain={again}"


def recursing_function(error: RecursionError) -> str:
    """The commonest frame names the fault; the innermost is a matter of chance."""
    from statistics import mode
    from traceback import walk_tb

    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    return mode(sorted(f"{at.f_globals['__name__']}.{at.f_code.co_name}" for at in frames))


def answer(kind: bytes, source: str, setup: str | None, options: str) -> str:
    try:
        if kind == b"observe":
            return observe(source, setup)
        if kind == b"translate":
            import python_sql

            return python_sql.translate(source, options)
        if kind == b"probe":
            import python_probe

            return python_probe.probe(source)
        context = context_after(setup)
        value = sel.compile(source).run(context)
        return shown(value) if kind == b"show" else value.dump()
    except sel.SelError as error:
        return f"!{error.code}" if kind == b"show" else error_line(error)
    except MemoryError:
        raise
    except RecursionError as error:
        return f"!HOST RecursionError: in {recursing_function(error)}"
    except Exception as error:
        return f"!HOST {type(error).__name__}: {error}"


def wait_for_fork() -> None:
    """Ends this process as its fork ended, unless that was well."""
    code = os.waitstatus_to_exitcode(os.wait()[1])
    if code < 0:
        os.kill(os.getpid(), -code)
    if code != 0:
        os._exit(code)


def serve(forking: bool) -> None:
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    origin = os.path.dirname(sel.__file__)
    if os.path.dirname(origin) != sys.argv[1]:
        sys.exit(f"sel was loaded from {origin}, not from {sys.argv[1]}")
    services = "run show setup observe translate probe fork" + (" coverage" if PROBED else "")
    answers.write(f"selfuzz 1\t{sel.__version__}\t{services}\t{origin}\n".encode())
    answers.flush()
    # The host imports its optimiser on first use, which no request should pay for.
    answer(b"run", "0", None, "")
    python_coverage.take(everything=True)
    gc.freeze()
    while header := requests.readline():
        number, kind, wanted, source_size, setup_size, options_size = header.split()
        source = requests.read(int(source_size)).decode()
        setup = None if setup_size == b"-1" else requests.read(int(setup_size)).decode()
        options = requests.read(int(options_size)).decode()
        if kind == b"translate":
            __import__("python_sql")
        if forking and os.fork() != 0:
            wait_for_fork()
            continue
        start = process_time_ns()
        line = answer(kind, source, setup, options).replace("\n", "\\n")
        measures = b"%d" % ((process_time_ns() - start) // 1000)
        for feature in python_coverage.take(everything=wanted == b"all"):
            measures += b",%d" % feature
        answers.write(b"%b %b %b\n" % (number, measures, line.encode(errors="backslashreplace")))
        answers.flush()
        if forking:
            os._exit(0)


if __name__ == "__main__":
    serve(forking="--fork" in sys.argv[2:])
