"""The worker process, which runs the thinker's jobs one at a time until the game exits."""

import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

FLAG = "--worker"  # makes a packaged build of the game run as the worker


def _listen(pipe: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)  # the pipe closes however the game ends; exiting here also stops a running job


def _answer(request: bytes) -> bytes:
    try:
        function, args = pickle.loads(request)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        error.add_note(f"In the thinking process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def serve() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):  # so that a stray print cannot garble an answer
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    while True:
        outgoing.write(_answer(requests.get()))
        outgoing.flush()
