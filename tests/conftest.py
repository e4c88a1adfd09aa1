import errno
import gc
import os
from contextlib import contextmanager

import pytest

from tests.match.playing import failing

gc.set_threshold(50_000)  # the tests make millions of small values, and few cycles


@pytest.fixture
def full_disk(monkeypatch):
    """Within `with full_disk(store)`, every write fails at its last step."""

    @contextmanager
    def outage(store):
        store.flush()
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", failing(errno.ENOSPC))
            yield
            store.flush()

    return outage
