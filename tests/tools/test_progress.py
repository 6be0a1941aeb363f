import io
from contextlib import redirect_stderr

import pytest

import toyc
from toyc.support import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def shown_on(stream, monkeypatch, seconds_a_step):
    ticks = (seconds_a_step * (n // 2) for n in range(1, 10_000))
    monkeypatch.setattr(progress, "perf_counter", lambda: next(ticks))
    with redirect_stderr(stream):
        assert toyc.compile("def f(a) { return a + 1; }").f(1) == 2
    return stream.getvalue()


def test_a_long_compile_names_its_steps_and_leaves_a_clean_line(monkeypatch):
    *_, step, blank, end = shown_on(Terminal(), monkeypatch, 0.1).split("\r")
    assert step.startswith("toyc: link (") and (blank, end) == (" " * len(step), "")


@pytest.mark.parametrize(("stream", "seconds"), [(Terminal, 0.001), (io.StringIO, 0.1)])
def test_a_short_one_and_a_pipe_get_nothing(monkeypatch, stream, seconds):
    assert shown_on(stream(), monkeypatch, seconds) == ""
