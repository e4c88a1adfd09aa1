"""Thinking in another process, so that it never costs the window a frame."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from conquian_game.match.worker import serve; serve()"
_ROOT = str(Path(__file__).absolute().parents[2])


class Cancelled(Exception):
    """The result of a cancelled job was asked for."""


class Job(Generic[T]):
    def __init__(self, function: Callable[..., T], args: tuple[object, ...], in_process: bool) -> None:
        self._call = (function, args)
        self._in_process = in_process
        self._answer: tuple[T | None, Exception | None] = (None, None)
        self._settled = threading.Event()
        self.cancelled = False

    def done(self) -> bool:
        """Whether `result` is ready. A cancelled job never is."""
        if self._in_process and not self._settled.is_set():
            self._settle(self._run_here())
        return self._settled.is_set() and not self.cancelled

    def result(self) -> T:
        """Wait for the answer, or raise what the function raised."""
        if not self.done():
            self._settled.wait()
        if self.cancelled:
            raise Cancelled
        value, error = self._answer
        if error:
            raise error
        return cast(T, value)

    def cancel(self) -> None:
        self.cancelled = True
        self._settled.set()

    def _run_here(self) -> tuple[T | None, Exception | None]:
        function, args = self._call
        try:
            return function(*args), None
        except Exception as error:
            return None, error

    def _settle(self, answer: tuple[T | None, Exception | None]) -> None:
        self._answer = answer
        self._settled.set()


class Thinker:
    """Runs jobs in order in one worker process. A thread starts it and minds the pipes, so no call here waits."""

    def __init__(self, in_process: bool = False) -> None:
        self._in_process = in_process
        self._jobs: SimpleQueue[tuple[Job[Any], bytes] | None] = SimpleQueue()
        self._courier: threading.Thread | None = None
        self._worker: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._closed = self._given_up = False

    @property
    def pid(self) -> int | None:
        worker = self._worker
        return worker.pid if worker else None

    def submit(self, function: Callable[..., T], *args: object) -> Job[T]:
        """Queue `function(*args)`. The function must be at module level, and the arguments picklable."""
        job = Job(function, args, self._in_process or self._closed)
        if not job._in_process:
            self._jobs.put((job, pickle.dumps(job._call)))
            if not self._courier:
                self._courier = threading.Thread(target=self._carry, name="thinker", daemon=True)
                self._courier.start()
        return job

    def close(self) -> None:
        """End the worker, even in mid-job. Unfinished jobs are cancelled."""
        with self._starting:
            self._closed = True
            if worker := self._worker:
                worker.kill()
        self._jobs.put(None)
        if self._courier and not self._given_up:
            self._courier.join(2)

    def _carry(self) -> None:
        for job, request in iter(self._jobs.get, None):
            answer = None if job.cancelled else self._ask(request) or self._ask(request)
            if answer:
                job._settle(answer)
            elif job.cancelled or self._closed:
                job.cancel()
            else:  # a fresh worker failed too; a busy thread slows the window, but play goes on
                self._given_up = True
                job._settle(job._run_here())
        self._stop_worker()

    def _ask(self, request: bytes) -> tuple[Any, Exception | None] | None:
        """The worker's answer; None if it died or would not start."""
        try:
            with self._starting:
                if self._closed or self._given_up:
                    return None
                worker = self._worker = self._worker or _start_worker()
            assert worker.stdin and worker.stdout
            pickle.dump(request, worker.stdin)  # wrapped, so that the worker's listener never imports anything
            worker.stdin.flush()
            value, error = pickle.load(worker.stdout)
        except Exception:  # half an answer can fail to unpickle in any way
            self._stop_worker()
            return None
        return value, error

    def _stop_worker(self) -> None:
        if worker := self._worker:
            with suppress(OSError), worker:  # leaving it closes the pipes and reaps the process
                worker.kill()
            self._worker = None


def _start_worker() -> subprocess.Popen[bytes]:
    # Either way the terminal's Ctrl-C does not reach it.
    if sys.platform == "win32":
        apart: dict[str, Any] = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    else:
        apart: dict[str, Any] = {"process_group": 0}
    command = [sys.executable, "-c", _SERVE, *map(str, sys.path), _ROOT]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **apart)
