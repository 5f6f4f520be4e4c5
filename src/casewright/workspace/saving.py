"""Puts new files in place of old ones, all or none. Neither a full disk nor a signal leaves anything half done."""

import errno
import os
import secrets
import shutil
import signal
import stat
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


def replace_files(contents: Iterable[tuple[Path, bytes]], remove: Iterable[Path] = ()) -> list[Path]:
    """`remove` is looked at only when every new file is ready."""
    change = _Change()
    try:
        for path, data in contents:
            with _named(path):
                change.prepare(path, data)
        unwanted = list(remove)
        with _signals_held():
            change.carry_out(unwanted)
    finally:
        with _signals_held():
            change.tidy()
    return change.written


class _Change:
    def __init__(self) -> None:
        self.written: list[Path] = []
        self._drafts: dict[Path, Path] = {}
        self._temporaries: list[Path] = []
        self._new_folders: list[Path] = []

    def prepare(self, path: Path, data: bytes) -> None:
        self.written.append(path)
        if path.exists() and not path.is_file():
            # A pipe or a device cannot be replaced, and a folder fails here with the right message.
            path.write_bytes(data)
            return
        target = _real(path)
        _refuse_read_only(target)
        if not target.parent.exists():
            self._new_folders += reversed([folder for folder in target.parents if not folder.exists()])
            target.parent.mkdir(parents=True, exist_ok=True)
        draft = self._drafts[path] = self._temporary_beside(target)
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)

    def carry_out(self, unwanted: list[Path]) -> None:
        """A move can fail too, as on Windows while a viewer has the file open. Then the earlier ones are undone."""
        is_single = len(self._drafts) == 1
        with ExitStack() as undo:
            for path in unwanted:
                with _named(path):
                    _refuse_read_only(path)
                    self._set_aside(path, undo)
            for path, draft in self._drafts.items():
                target = _real(path)
                with _named(path):
                    if not is_single:
                        self._set_aside(target, undo)
                    draft.replace(target)
                undo.callback(target.unlink)
            undo.pop_all()
        self._new_folders.clear()

    def tidy(self) -> None:
        for temporary in self._temporaries:
            with suppress(OSError):
                temporary.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()

    def _set_aside(self, path: Path, undo: ExitStack) -> None:
        def put_back() -> None:
            # If even this fails, the old content must outlive the tidying.
            self._temporaries.remove(old)
            old.replace(path)

        if os.path.lexists(path):
            old = self._temporary_beside(path)
            path.replace(old)
            undo.callback(put_back)

    def _temporary_beside(self, path: Path) -> Path:
        self._temporaries.append(path.with_name(f".casewright-{secrets.token_hex(6)}.tmp"))
        return self._temporaries[-1]


def _refuse_read_only(path: Path) -> None:
    """A move would replace it all the same, and an administrator may write anything."""
    if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "This file is read-only")


def _real(path: Path) -> Path:
    """A link is written through, and stays a link."""
    return Path(os.path.realpath(path))


@contextmanager
def _named(path: Path) -> Iterator[None]:
    """An error names the file that was asked for, not its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """Every polite signal ends the block as Ctrl-C does, in silence. SIGTERM and its like then end the process."""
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
def _signals_held() -> Iterator[None]:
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
