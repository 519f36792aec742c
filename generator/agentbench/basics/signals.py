"""Holds signals back, and bounds a computation with one."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A long wait is cut into slices of these seconds: a signal that comes just before one does not break it.
WAIT_SLICE = 0.1


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C and SIGTERM back until a start or a clean-up is whole."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    before = {stop: signal.signal(stop, lambda number, _: held.append(number)) for stop in heeded()}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
        if held:
            signal.raise_signal(held[0])


def heeded() -> list[signal.Signals]:
    """Lists the stops, less SIGHUP under nohup."""
    return [stop for stop in STOPS if stop != signal.SIGHUP or signal.getsignal(stop) != signal.SIG_IGN]


@contextmanager
def blocked() -> Iterator[None]:
    """Blocks the stops around a fork, so that the new process gets none before its `stop_once`."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def stop_once() -> Iterator[None]:
    """Raises KeyboardInterrupt for a worker's first stop only. The others would cut its clean-up short."""
    armed = True

    def stop(*_: object) -> None:
        nonlocal armed
        if armed:
            armed = False
            raise KeyboardInterrupt

    def dropped(event: "sys.UnraisableHookArgs") -> None:
        nonlocal armed
        if event.exc_type is KeyboardInterrupt:
            armed = True
        else:
            sys.__unraisablehook__(event)

    sys.unraisablehook = dropped
    for number in heeded():
        signal.signal(number, stop)
    try:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)
        yield
    finally:
        armed = False


@contextmanager
def cpu_limit(seconds: float, error: Callable[[], Exception]) -> Iterator[None]:
    """Raises `error` in a block that computes for too long. A busy machine does not bring that nearer."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def expire(*_: object) -> None:
        raise error()

    before = signal.signal(signal.SIGVTALRM, expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
