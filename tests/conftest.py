import gc
import os

import pytest
from helpers import SAMPLES, SOAKING
from hypothesis import HealthCheck, settings

from toyc.driver.compilation import Compilation
from toyc.passes.loops import func_mark_short

os.environ.pop("TOYC_CACHE", None)
Compilation.verify_each = True
func_mark_short.SHORT = 0  # Small programs are to test the loop passes too.
gc.set_threshold(200_000, 50, 100)  # As the command does.

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(params=[True, False], ids=["optimised", "plain"])
def optimise(request):
    return request.param


QUICK_SAMPLES = [each for each in SAMPLES if SOAKING or each.stem != "attention"]
"""That one takes as long to compile as half the others. `toyc samples` still runs it."""


@pytest.fixture(params=QUICK_SAMPLES, ids=lambda path: path.stem)
def sample(request, monkeypatch):
    """Each sample, which runs in its own folder."""
    monkeypatch.chdir(request.param.parent)
    return request.param


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where everything is meant to be installed, a skipped test is a failure."""
    report = yield
    if report.skipped and os.environ.get("TOYC_TEST_EVERYTHING"):
        report.outcome = "failed"
        report.longrepr = f"must not be skipped: {report.longrepr}"
    return report
