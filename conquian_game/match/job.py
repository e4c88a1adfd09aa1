"""A piece of thinking, and its answer once there is one."""

import threading
from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar, cast

T = TypeVar("T")
Answer: TypeAlias = tuple[T | None, Exception | None]  # what the function returned, or what it raised


class Cancelled(Exception):
    """Raised when the result of a cancelled job is asked for."""


class Job(Generic[T]):
    def __init__(self, function: Callable[..., T], args: tuple[object, ...], in_process: bool) -> None:
        self.cancelled = False
        self.interrupt: Callable[[], None] | None = None  # set by the thinker while a worker runs the job
        self._function = function
        self._args = args
        self._in_process = in_process
        self._answer: Answer[T] = (None, None)
        self._settled = threading.Event()

    def done(self) -> bool:
        """Returns whether `result` is ready. A cancelled job is never ready."""
        if self._in_process and not self._settled.is_set():
            self.run_here()
        return self._settled.is_set() and not self.cancelled

    def result(self) -> T:
        """Waits for the function's result and returns it, or raises what the function raised."""
        if not self.done():
            self.wait()
        if self.cancelled:
            raise Cancelled
        value, error = self._answer
        if error:
            raise error
        return cast(T, value)

    def wait(self, seconds: float | None = None) -> None:
        """Blocks until the job is answered or cancelled, or `seconds` have passed."""
        self._settled.wait(seconds)

    def cancel(self) -> None:
        self.cancelled = True
        self._settled.set()
        if interrupt := self.interrupt:
            interrupt()

    def run_here(self) -> None:
        try:
            self.settle((self._function(*self._args), None))
        except Exception as error:
            self.settle((None, error))

    def settle(self, answer: Answer[T]) -> None:
        self._answer = answer
        self._settled.set()
