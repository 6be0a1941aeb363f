"""Every buffer is freed, and so is what LLVM allocates for a compile."""

import ctypes
import gc
import threading

import numpy as np
import pytest
from helpers import (
    ROOT,
    command,
    exported,
    main,
    output_of,
    run,
    run_counting_allocations,
    with_ctrl_c,
)

import toyc
from toyc.backend import jit
from toyc.backend.native import NativeModule

LARGE = "var a<10, 10> = 1; var b = a + 1; print(b); var view<100> = b; print(view * 2);"
PROGRAMS = {
    "views": (main(LARGE), 0),
    "returned": (main(LARGE + "return view;"), 0),
    "failed check": (main(LARGE + "max([]); print(b);"), 1),
    "failed allocation": (main(LARGE + "var h<1000000, 1000000> = 1; print(h); print(b);"), 1),
    "loop": (main(LARGE + "for i in range(5) { var t = b; b = a + i; a = t; } print(a);"), 0),
    "failure in a loop": (main(LARGE + "for i in range(5) { b = b + arange(10 + i); }"), 1),
    "updates": (main(LARGE + "var c = b; while b[0, 0] < 5 { b[0] = b[1] + b[0]; } print(c);"), 0),
    "branches": (main(LARGE + "if b[0, 0] { a = b * 2; } else { b[0] = 1; } print(a + b);"), 0),
    "bad subscript": (main(LARGE + "for i in range(11) { if i { var c = -b; b[i] = c[0]; } }"), 1),
    "tiles": (main("var a = random(1, 600, 90); print(max(sum(a @ transpose(a), axis=0)));"), 0),
    "long": (main(LARGE + "print(b + 1); print(b * [2]);" * 110), 0),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_an_exported_program_frees_all_that_it_allocates(name, optimise, tmp_path):
    text, status = PROGRAMS[name]
    done, made, freed = run_counting_allocations(exported(text, optimise), tmp_path)
    assert done.returncode == status
    assert status or done.stdout == run(text, optimise)
    assert made == freed > 0


COUNTED = """
import ctypes, os, signal, sys, threading, numpy as np, toyc
from toyc.backend import jit
counter = ctypes.CDLL(sys.argv[1])
def address(name):
    return ctypes.cast(counter[f"__wrap_{name}"], ctypes.c_void_p).value
link, hooks = jit.Library.__init__, {name: address(name) for name in ("malloc", "free")}
jit.Library.__init__ = lambda self, code, given, exports: link(self, code, given | hooks, exports)
f = toyc.compile('''def f(a, steps, row) {
  var b = a + 1;
  while steps { var c = b * 2; b[0] = c[row]; steps = steps - 1; }
  return {b, a};
}''').f
f(np.ones((3, 3)), 2, 0), f(np.ones((90, 90)), 2, 0)
for steps, row, error in [(1, 99, toyc.ToyError), (-1, 0, KeyboardInterrupt)]:
    threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT * (steps < 0)]).start()
    try:
        f(np.ones((90, 90)), steps, row)
    except error:
        print(error.__name__)
"""


def test_a_hosted_program_frees_all_after_a_result_a_failure_and_ctrl_c(tmp_path):
    library, real = tmp_path / "counter.so", ["-D__real_malloc=malloc", "-D__real_free=free"]
    output_of(
        "cc", "-shared", "-fPIC", *real, ROOT / "tests/support/count_allocations.c", "-o", library
    )
    done = command("python", "-c", COUNTED, library, preexec_fn=with_ctrl_c)
    assert done.stdout.split() == ["ToyError", "KeyboardInterrupt"]
    made, freed = map(int, done.stderr.split())
    assert made == freed > 10


def test_a_large_block_is_used_again_and_a_huge_one_is_given_back():
    f = toyc.compile("def f(n) { return zeros(n) + 1; }").f
    assert len({f(1 << 20).ctypes.data for _ in range(3)}) == 1
    before = bytes_in_use()
    assert f(10 << 20)[-1] == 1
    assert bytes_in_use() - before < 1 << 20


def bytes_in_use():
    libc = ctypes.CDLL(None)
    if not hasattr(libc, "mallinfo2"):
        pytest.skip("the C library has no mallinfo2")
    libc.mallinfo2.restype = type(
        "Info", (ctypes.Structure,), {"_fields_": [("n", ctypes.c_size_t * 10)]}
    )
    gc.collect()
    numbers = libc.mallinfo2().n
    return numbers[4] + numbers[7]  # Mapped by themselves, and in the heap.


def test_calls_free_their_temporaries_and_results_even_when_they_fail():
    f = toyc.compile("def f(a, b) { var c = a + 1; return c / sum(c) + b; }").f
    a = np.ones(100_000)
    f(a, a)
    before = bytes_in_use()
    for _ in range(20):
        f(a, a)
        with pytest.raises(toyc.ToyError):
            f(a, a[:5])
    assert bytes_in_use() - before < a.nbytes


def test_a_million_iterations_use_constant_memory_and_stack():
    source = "def f(a, n) { for i in range(n) { a = a + max(a * 0 + 1, axis=0); } return a; }"
    f, results = toyc.compile(source).f, []
    f(np.zeros((20, 2)), 1)
    before, usual = bytes_in_use(), threading.stack_size(256 << 10)
    worker = threading.Thread(target=lambda: results.append(f(np.zeros((20, 2)), 1_000_000)))
    worker.start()
    threading.stack_size(usual)
    worker.join()
    assert (results[0] == 1_000_000).all()
    assert bytes_in_use() - before < 1_000_000


def test_a_dropped_program_frees_its_code():
    def compile_and_drop(times):
        for n in range(times):
            assert toyc.compile(f"def f(a) {{ return sum(a + {n}); }}").f([0, 0]) == 2 * n
        gc.collect()
        return sum(isinstance(each, jit.Library) for each in gc.get_objects()), bytes_in_use()

    (libraries, before), (still, after) = compile_and_drop(3), compile_and_drop(25)
    assert still == libraries
    assert after - before < 25 * 100_000


def test_the_pass_manager_is_freed():
    """This leans on a private method of llvmlite. Without it, each compile leaves 64 KiB."""

    def optimise():
        NativeModule("define void @f() { ret void }", optimise=True, for_jit=True).optimise()

    optimise()
    before = bytes_in_use()
    for _ in range(40):
        optimise()
    assert bytes_in_use() - before < 40 * 20_000
