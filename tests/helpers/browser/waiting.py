import time

_PATIENCE = 60


def wait_for(condition, what, ignoring=()):
    """The first true value of `condition`. Errors of the kinds in `ignoring` mean "not yet"."""
    deadline, last_error = time.monotonic() + _PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if value := condition():
                return value
        except ignoring as error:
            last_error = error
        time.sleep(0.05)
    raise AssertionError(f"Gave up waiting for {what}.") from last_error
