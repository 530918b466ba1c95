"""SEL's decimal operations on Python's `decimal` module, exact at any width.

Reads `op|a|b` lines, and writes for each the canonical result or `THREW <CODE>`.
An empty line ends a batch: its answers are then flushed.
"""

import decimal
import re
import sys
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, Decimal

MAX_DIGITS = 1_000_000
MAX_EXPONENT = 100_000
DIVISION_SCALE = 10
NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
ONE = Decimal(1)

# No sum, product or remainder is ever rounded at this precision.
EXACT = decimal.Context(decimal.MAX_PREC, ROUND_HALF_UP, decimal.MIN_EMIN, decimal.MAX_EMAX)


class SelError(Exception):
    """Holds SEL's error code."""


def checked(text: str) -> str:
    """Passes a numeral that is within the caps."""
    if not NUMBER.fullmatch(text):
        raise SelError("E_NOT_NUM")
    if len(text) > MAX_DIGITS:
        whole, _, fraction = text.lstrip("-0").partition(".")
        if max(len(whole), len(fraction)) > MAX_DIGITS:
            raise SelError("E_RANGE")
    return text


def show(x: Decimal) -> str:
    return checked(format(x if x else x.copy_abs(), "f"))


def count(n: Decimal, cap: int) -> int:
    if not 0 <= n <= cap:
        raise SelError("E_RANGE")
    return int(n)


def at_scale(x: Decimal, scale: int) -> Decimal:
    return x.quantize(ONE.scaleb(-scale))


def divisor(b: Decimal) -> Decimal:
    if not b:
        raise SelError("E_DIV_ZERO")
    return b


def divide(a: Decimal, b: Decimal) -> Decimal:
    # Cut off past the last place, a quotient still shows on which side of a tie it lies.
    cut = EXACT.copy()
    cut.prec = max(a.adjusted() - b.adjusted(), 0) + DIVISION_SCALE + 3
    cut.rounding = ROUND_DOWN
    quotient = at_scale(cut.divide(a, divisor(b)), DIVISION_SCALE)
    return quotient.normalize() if quotient * b == a else quotient


def power(x: Decimal, n: Decimal) -> Decimal:
    exponent = count(n, MAX_EXPONENT)
    scale = len(show(x).partition(".")[2]) * exponent
    if scale > MAX_DIGITS or x.adjusted() * exponent > MAX_DIGITS:
        raise SelError("E_RANGE")
    # The module refuses 0 ** 0, and drops the scale of a zero.
    return at_scale(x**exponent, scale) if exponent else ONE


UNARY: dict[str, Callable[[Decimal], Decimal]] = {
    "floor": lambda x: x.to_integral_value(ROUND_FLOOR),
    "ceil": lambda x: x.to_integral_value(ROUND_CEILING),
    "trunc": lambda x: x.to_integral_value(ROUND_DOWN),
    "abs": Decimal.copy_abs,
    "sign": lambda x: x.compare(0),
    "canon": Decimal.normalize,
    "neg": Decimal.copy_negate,
}
BINARY: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "+": EXACT.add,
    "-": EXACT.subtract,
    "*": EXACT.multiply,
    "/": divide,
    "%": lambda a, b: a % divisor(b),
    "cmp": EXACT.compare,
    "round": lambda x, n: at_scale(x, count(n, MAX_DIGITS)),
    "power": power,
    "min": min,
    "max": max,
}


def answer(line: str) -> str:
    operation, a, b = line.split("|")
    try:
        if operation in UNARY:
            return show(UNARY[operation](Decimal(checked(a))))
        return show(BINARY[operation](Decimal(checked(a)), Decimal(checked(b))))
    except SelError as error:
        return f"THREW {error}"


def main() -> None:
    decimal.setcontext(EXACT)
    answers: list[str] = []
    for line in sys.stdin:
        if line != "\n":
            answers.append(answer(line.rstrip("\n")))
        else:
            print("\n".join(answers), flush=True)
            answers.clear()


if __name__ == "__main__":
    main()
