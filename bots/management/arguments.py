"""Argument types for the bots' commands."""

from argparse import ArgumentTypeError


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def house_rule(text: str) -> tuple[str, str]:
    key, equals, value = (part.strip().lower() for part in text.partition("="))
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE, such as jokers=0")
    return key, value
