"""The exceptions that commands turn into a message and an exit status."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(ValueError):
    """Says what was wrong, where, and what to do. Commands print it without a traceback and exit 2."""


def nearest(name: str, valid: Iterable[str]) -> str:
    """The sentence that follows "unknown name" in a message."""
    names = sorted(valid)
    if close := get_close_matches(name, names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Valid names: {', '.join(names[:30]) or 'none'}."


class Interrupted(Exception):
    """Work stopped on request, with what it had finished saved. The next run goes on from there."""
