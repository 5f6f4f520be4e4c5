"""Every polite way to stop a process works as Ctrl-C does, so that whatever is temporary gets removed."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """A signal interrupts the block, which ends in silence. SIGTERM and its like then end the process."""
    received: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1 or number == signal.SIGINT:
            raise KeyboardInterrupt

    try:
        with _handled(_STOPPING, interrupt):
            yield
    except BaseException:
        # A library that is interrupted while it is imported may raise an error of its own.
        if not received:
            raise
    finally:
        if ending := [number for number in received if number != signal.SIGINT]:
            signal.raise_signal(ending[0])


@contextmanager
def signals_held() -> Iterator[None]:
    """For a short step that must not be cut in two. A signal takes effect when it is over."""
    received: list[int] = []
    try:
        with _handled(_STOPPING, lambda number, _frame: received.append(number)):
            yield
    finally:
        if received:
            signal.raise_signal(received[0])


@contextmanager
def _handled(numbers: list[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    """A signal that is ignored, as under `nohup`, stays so. Only the main thread ever hears one."""
    is_main = threading.current_thread() is threading.main_thread()
    heard = [number for number in numbers if is_main and signal.getsignal(number) not in (signal.SIG_IGN, None)]
    earlier = {number: signal.signal(number, handler) for number in heard}
    try:
        yield
    finally:
        for number, before in earlier.items():
            signal.signal(number, before)
