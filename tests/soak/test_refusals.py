"""Each limit is refused, at its real size, by a process that may have 4 GB and a minute's work."""

import resource

import pytest
from helpers import command, main

DOUBLING = "".join(f"def f{i + 1}(x) {{ return f{i}(f{i}(x)); }}\n" for i in range(90))
PAST_THE_LIMIT = {
    "256 MiB": lambda: "#" * (257 << 20),
    "2,000,000 tokens": lambda: main("print(1);" * 10_000_000),
    "deeper than the limit of 200": lambda: main("(" * 1_000_000),
    "counting each 'else if'": lambda: main("if 0 {} else " * 20_000 + "{}"),
    "limit of 32": lambda: main(f"print({'[' * 33}{'1,' * 5_000_000}{']' * 33});"),
    "200,000 operations": lambda: main(f"var a = 1; print({'a + ' * 900_000}a);"),
    "after inlining": lambda: "def f0(x) { return -x; }" + DOUBLING + main("print(f90(1));"),
    "8000000000 bytes": lambda: main("print(zeros(100000, 10000));"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.mark.parametrize("words", PAST_THE_LIMIT)
def test_a_limit(words, tmp_path):
    (tmp_path / "big.toy").write_text(PAST_THE_LIMIT[words]())
    done = command("toyc", tmp_path / "big.toy", preexec_fn=capped)
    assert done.returncode == 1
    assert words in done.stderr.partition("\n")[0]
