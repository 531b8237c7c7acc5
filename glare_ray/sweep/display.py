"""What a person sees while a sweep runs: trials, rows and time left. All other output goes to a log."""

import os
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from datetime import timedelta
from pathlib import Path
from typing import TextIO

from glare_ray.store.files import read_json
from glare_ray.store.store import Store

_QUIET_SECONDS = 60


@contextmanager
def output_to(log: Path) -> Iterator[TextIO]:
    """Sends what Ray prints, from Python or C++, to `log`. Yields a stream that still reaches the person."""
    with ExitStack() as stack:
        file = stack.enter_context(log.open("a", buffering=1, encoding="utf-8"))
        person = sys.stderr
        if person is sys.__stderr__:
            person = stack.enter_context(os.fdopen(os.dup(2), "w", buffering=1, errors="replace"))
        for stream, number in ((sys.stdout, 1), (sys.stderr, 2)):
            stream.flush()
            saved = os.dup(number)
            stack.callback(os.close, saved)
            stack.callback(os.dup2, saved, number)
            os.dup2(file.fileno(), number)
        # Libraries keep the stream that they find, so those that outlive this block are left in place.
        if sys.stderr is not sys.__stderr__:
            stack.enter_context(redirect_stdout(sys.__stdout__))
            stack.enter_context(redirect_stderr(sys.__stderr__))
        stack.callback(sys.stdout.flush)
        yield person


class Display:
    """One line that updates on a terminal; elsewhere, a line a minute."""

    def __init__(self, stream: TextIO, store: Store, total: int) -> None:
        self._stream, self._store, self._total = stream, store, total
        self._ended = 0
        self._started = self._shown = time.monotonic()

    def say(self, line: str) -> None:
        print("\r\x1b[K" * self._stream.isatty() + line, file=self._stream, flush=True)

    def ended(self, name: str, cause: str | None) -> None:
        self._ended += 1
        record = self._store.record(name) or {}
        rows = sum(record.get("rows", {}).values())
        result = f"failed: {cause}" if cause else f"done: {rows:,} rows, {record.get('seconds', 0):.1f} s"
        self.say(f"[{self._ended}/{self._total}] {name} {result}")

    def tick(self, running: Collection[str]) -> None:
        terminal = self._stream.isatty()
        if time.monotonic() - self._shown < (0.5 if terminal else _QUIET_SECONDS):
            return
        self._shown = time.monotonic()
        states = [read_json(self._store.work(name) / "progress.json") or {} for name in running]
        states = [state for state in states if state.get("total")]
        line = f"{self._ended}/{self._total} trials, {len(running)} running"
        if states:
            line += (
                f" ({sum(s.get('done', 0) for s in states):,.0f}/{sum(s['total'] for s in states):,.0f} rows or steps)"
            )
        if share := (self._ended + sum(state.get("done", 0) / state["total"] for state in states)) / self._total:
            line += f", about {timedelta(seconds=round((self._shown - self._started) * (1 - share) / share))} left"
        print(f"\r\x1b[K{line}" if terminal else line, end="" if terminal else "\n", file=self._stream, flush=True)
