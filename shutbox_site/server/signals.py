"""Stop cleanly, however the stop is asked for."""

import signal
import sys
from collections.abc import Callable

_CONSOLE_IS_CLOSING = 2  # Windows' CTRL_CLOSE_EVENT. Signing out and shutting down are above it
_handlers: list[object] = []  # Windows holds only a pointer to each


def treat_signals_as_ctrl_c() -> None:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # nohup asks to ignore SIGHUP
            signal.signal(number, _stop)


def when_console_closes(tidy_up: Callable[[], None]) -> None:
    """Call `tidy_up` when a Windows console closes, which runs no `finally` block."""
    if sys.platform == "win32":
        import ctypes

        def handle(event: int) -> bool:
            if event >= _CONSOLE_IS_CLOSING:
                tidy_up()
            return False

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)


def _stop(number: int, frame: object) -> None:
    # A closing terminal can send its signal twice, and the second must not cut the tidying short.
    signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
