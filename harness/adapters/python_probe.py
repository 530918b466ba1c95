"""The probe words of docs/check.md, on the Python host's public API."""

from collections.abc import Callable
from typing import Any

import sel
from sel import Value

KINDS = ("none", "text", "bin", "bool")

WORDS: dict[str, Callable[..., Any]] = {
    "true": lambda: True,
    "false": lambda: False,
    "integer": lambda digits: int(digits),
    "float": lambda digits: float(digits),
    "bytes": lambda digits: bytes.fromhex(digits),
    "malformed": lambda: "\ud800",
    "empty": lambda: [],
    "append": lambda items, item: [*items, item],
    "map": lambda: {},
    "put": lambda entries, key, item: {**entries, key: item},
    "none": lambda: Value.none(),
    "null": lambda: Value.null(),
    "text": lambda text: Value.text(text),
    "num": lambda digits: Value.num(digits),
    "int": lambda integer: Value.int(integer),
    "bin": lambda data: Value.bin(data),
    "bool": lambda truth: Value.bool(truth),
    "list": lambda items: Value.list(items),
    "from_native": lambda native: Value.from_native(native),
    "to_native": lambda value: value.to_native(),
    "set": lambda value, key, child: value.set(key, child),
    "get": lambda value, key: value.get(key),
    "has": lambda value, key: value.has(key),
    "size": lambda value: value.size(),
    "keys": lambda value: ",".join(value.keys()),
    "kind": lambda value: ",".join(kind for kind in KINDS if getattr(value, f"is_{kind}")()),
    "is_null": lambda value: value.is_null(),
    "as_text": lambda value: value.as_text(),
    "as_bool": lambda value: value.as_bool(),
    "as_bytes": lambda value: value.as_bytes().hex(),
    "looks_numeric": lambda value: value.looks_numeric(),
    "eql": lambda value, other: value.eql(other),
    "copy": lambda value: value.clone(),
    "dump": lambda value: value.dump(),
    "compile": lambda source: sel.compile(source),
    "dependencies": lambda program: ",".join(program.dependencies()),
    "run": lambda program, context: program.run(context),
}


def probe(script: str) -> str:
    stack: list[Any] = []
    slots: dict[str, Any] = {}
    for word in script.split("\t"):
        if word.startswith("'"):
            stack.append(word[1:])
        elif word.startswith(">"):
            slots[word[1:]] = stack.pop()
        elif word.startswith("<"):
            stack.append(slots[word[1:]])
        elif word in WORDS:
            first = len(stack) - WORDS[word].__code__.co_argcount
            stack[first:] = [WORDS[word](*stack[first:])]
        else:
            return f"!UNSUPPORTED {word}"
    top = stack.pop()
    return str(top).lower() if isinstance(top, bool) else str(top)
