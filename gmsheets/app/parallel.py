"""Work spread over the computer's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context
from typing import TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")
Progress = Callable[[int, int], None]
"""Told how much is done, and how much there is."""


def quietly(done: int, total: int) -> None:
    """Progress that nobody watches."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(61, len(usable(0)) if usable else os.cpu_count() or 1)  # 61 is all that Windows allows


def in_parallel(work: Callable[[Job], Answer], jobs: Sequence[Job], workers: int = 0) -> Iterator[Answer]:
    """Answers as they come. On Ctrl-C the jobs under way finish, and the rest never start."""
    workers = min(workers or cores(), cores(), len(jobs))
    if workers < 2:
        yield from map(work, jobs)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        for future in as_completed([pool.submit(work, job) for job in jobs]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
