"""`toyc.compile`."""

import ctypes
import gc
import multiprocessing
import os
import pickle
import signal
import threading
import tracemalloc
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import needs_child_python, python, shown

import toyc
from toyc.backend import jit
from toyc.dialects import abi
from toyc.driver.compilation import Compilation
from toyc.runtime import hosted, threads
from toyc.support.cores import usable_cores

SOURCE = """
def add(a, b) { return a + b; }
def same(a) { return a; }
def largest(a) { return max(a); }
def table(a) { var t<2, 3> = a; return t; }
def constant() { return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]; }
def show(a) { print(a); }
def unused(a, b) { var c = a * b; return 1; }
def outer(a, b, c) { return a * b * c; }
def main(a) { return add(a, [1, 2, 3]); }
struct Pair { var left; var right; }
def keep(Pair p) { return p; }
"""


@pytest.fixture(scope="module")
def program():
    return toyc.compile(SOURCE)


def test_the_only_public_attributes_are_the_functions():
    program = toyc.compile("def f() {} def compile() {} def größe() {}")
    assert [name for name in dir(program) if not name.startswith("_")] == ["compile", "f", "größe"]
    assert toyc.__all__ == ["ToyError", "compile", "from_jax"]


MATRIX = np.arange(12.0).reshape(3, 4)
UNALIGNED = np.frombuffer(b"\0" + MATRIX.tobytes(), float, offset=1).reshape(3, 4)


@pytest.mark.parametrize(
    "argument",
    [
        MATRIX,
        MATRIX.T,
        MATRIX[::-1, ::2],
        MATRIX.astype(">f8"),
        MATRIX.astype(np.dtype(float).newbyteorder("<")),
        MATRIX.astype(np.float32),
        MATRIX.astype(np.int64),
        MATRIX > 3,
        MATRIX.tolist(),
        np.broadcast_to(MATRIX[0], (3, 4)),
        UNALIGNED,
        UNALIGNED[:0],
        memoryview(MATRIX),
        np.zeros((2, 0)),
        np.float64(2),
        7,
    ],
    ids=lambda argument: type(argument).__name__,
)
def test_anything_that_asarray_takes(program, argument):
    program.add(MATRIX, 1.0)  # The next call must not mistake its argument for one like this.
    result = program.add(argument, np.array(1.0))
    assert type(result) is np.ndarray
    np.testing.assert_array_equal(result, np.asarray(argument, dtype=float) + 1, strict=True)


@pytest.mark.parametrize("argument", [1j, "12", None, [1, None], np.datetime64("2020")])
def test_what_is_not_a_real_number_is_refused(program, argument):
    with pytest.raises(TypeError, match="real numbers"):
        program.same(argument)


def test_arguments_go_by_position_and_must_all_be_there(program):
    program.add(MATRIX, MATRIX)
    with pytest.raises(TypeError, match="takes 2 arguments, but is given 1"):
        program.add(MATRIX)
    with pytest.raises(TypeError):
        program.add(a=1, b=2)


@pytest.mark.parametrize("size", [6, 100_000])
def test_the_caller_owns_each_result(size):
    program, a = toyc.compile(SOURCE), np.arange(float(size))
    results = [program.same(a), program.add(a, 0), *program.keep((a, a))]
    program.constant()[:] = -1
    np.testing.assert_array_equal(program.constant(), np.arange(17))
    del program
    gc.collect()
    for result in results:
        np.testing.assert_array_equal(result, np.arange(size))
        result[:] = -1
    np.testing.assert_array_equal(a, np.arange(size))


def test_a_clean_argument_is_not_copied(program):
    a = np.ones(1_000_000)
    program.largest(a[:2])
    program.largest(1)
    tracemalloc.start()
    assert program.largest(a) == program.largest(a) == 1
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000


def compiled_shapes(monkeypatch):
    """A list that will get the shapes of the arguments of each function that is compiled."""
    found, link = [], Compilation.link

    def noting(compilation, module):
        found.append(tuple(each.shape for each in module.symbols()["main"].function_type.inputs))
        return link(compilation, module)

    monkeypatch.setattr(Compilation, "link", noting)
    return found


def test_one_compile_for_each_combination_of_ranks_and_ones(monkeypatch):
    compiles = compiled_shapes(monkeypatch)
    add = toyc.compile(SOURCE).add
    for n in range(60):
        a, b = np.arange(3.0 * n).reshape(3, n), np.arange(float(n))
        np.testing.assert_array_equal(add(a, b), a + b)
        np.testing.assert_array_equal(add(b[:, None], b), b[:, None] + b)
    assert len(compiles) == len(set(compiles)) == 4


@pytest.mark.parametrize(
    ("name", "shapes", "message"),
    [
        ("add", [(2, 3), (4,)], ":2:26: error: cannot add tensors of shapes 2x3 and 4"),
        ("add", [(0,), (2,)], "shapes 0 and 2"),
        ("unused", [(2, 1), (3, 5)], "cannot multiply tensors of shapes 2x1 and 3x5"),
        ("largest", [(3, 0)], "max of no elements: the shape is 3x0"),
        ("table", [(2, 2)], "shape 2x2 to 2x3: the numbers of elements are 4 and 6"),
        ("main", [(2,)], "note: in this call to 'add'"),
        ("same", [(1,) * 33], "limit of 32"),
        ("outer", [(10**5, 1, 1), (10**5, 1), (10**5,)], "it needs 8000000000000000 bytes"),
        ("outer", [(2**22, 1, 1), (2**22, 1), (2**22,)], "shape 4194304x4194304x4194304"),
    ],
)
def test_a_failed_check_names_the_line_and_the_sizes(program, name, shapes, message):
    with pytest.raises(toyc.ToyError) as caught:
        getattr(program, name)(*map(np.zeros, shapes))
    assert message in str(caught.value)


def test_a_function_works_after_a_failure(program):
    with pytest.raises(toyc.ToyError):
        program.table(np.zeros((3, 3)))
    np.testing.assert_array_equal(program.table(MATRIX[:, :2]), MATRIX[:, :2].reshape(2, 3))


@pytest.mark.parametrize(
    "source", ["def f( {}", "def f() { return g(); }", "def f() { print({1}); }"]
)
def test_errors_in_the_source_are_raised_at_once(source):
    with pytest.raises(toyc.ToyError, match=r"<source>:1:\d+: error"):
        toyc.compile(source)


def test_warnings_are_pythons():
    with pytest.warns(SyntaxWarning, match="after 'return'"):
        toyc.compile("def f() { return; 1; }")


def test_print_writes_to_sys_stdout_and_no_result_is_none(program, capsys):
    assert program.show(MATRIX) is None
    assert capsys.readouterr().out == shown(MATRIX)


def test_an_exception_from_print_reaches_the_caller(program, monkeypatch):
    monkeypatch.setattr("sys.stdout", type("Full", (), {"write": lambda self, text: 1 / 0})())
    with pytest.raises(ZeroDivisionError):
        program.show(1)


def test_a_struct_crosses_as_a_tuple(program):
    left, right = program.keep(([1, 2], 3))
    assert (left.tolist(), right.tolist()) == ([1, 2], 3)
    with pytest.raises(TypeError, match="tuple of 2 values"):
        program.keep(MATRIX)


def test_threads_may_compile_and_call_at_once():
    shared = toyc.compile(SOURCE)

    def work(n):
        a = np.ones((n + 2,) * (n % 3 + 1))
        own = toyc.compile(f"def f(a) {{ return sum(a) * {n}; }}")
        return own.f(shared.add(a, a)) == 2 * a.size * n

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(work, range(12)))


def test_every_operation_compiles_once_for_all_lengths(monkeypatch):
    compiles = compiled_shapes(monkeypatch)
    f = toyc.compile("""def f(a) {
        var m = reshape(a, -1, 1) @ reshape(arange(dim(a, 0)), 1, -1) + zeros(dim(a, 0), 1);
        for i in range(2) { a = a + where(a > 1, mean(m, axis=1), argmax(m, axis=0) % 2); }
        return a;
    }""").f
    for n in range(2, 402):
        a = np.arange(float(n)) % 3
        m, expected = np.outer(a, np.arange(n)), a
        for _ in range(2):
            expected = expected + np.where(expected > 1, m.mean(1), m.argmax(0) % 2)
        np.testing.assert_array_equal(f(a), expected)
    assert len(compiles) == 1


def test_the_first_sizes_get_code_of_their_own_and_keep_it(monkeypatch):
    compiles = compiled_shapes(monkeypatch)
    f = toyc.compile("def f(a, b) { return sum(a, axis=1) + sum(b); }").f
    random = np.random.default_rng(0)
    calls = [
        (random.random(a), random.random(b))
        for a, b in [((300, 20), 9), ((300, 20), 8), ((20, 300), 9)]
    ]
    first = [f(*each) for each in calls]
    for each, result in [*zip(calls, first, strict=True)] * 2:
        np.testing.assert_allclose(result, each[0].sum(1) + each[1].sum())
        assert f(*each).tobytes() == result.tobytes()
    assert compiles == [((300, 20), (9,)), ((None, None), (None,))]
    assert f._guarded(*calls[0]) is False  # The general code must leave those to their own.


def test_known_sizes_make_no_error_of_a_block_that_does_not_run():
    f = toyc.compile("def f(a, b) { if dim(a, 0) == dim(b, 0) { a += b; } return sum(a); }").f
    assert f(np.ones(200), np.ones(300)) == 200


def test_out_is_right_even_where_it_overlaps_an_argument(program):
    a = np.arange(10.0)
    target = a[::-1]
    assert program.add(a, a, out=target) is target
    np.testing.assert_array_equal(a, np.arange(18, -1, -2))
    pair = np.zeros(2), np.zeros(())
    assert program.keep(([1, 2], 3), out=pair) is pair
    assert (pair[0].tolist(), pair[1]) == ([1, 2], 3)


@pytest.mark.parametrize(
    ("out", "error"),
    [
        (np.zeros((2, 2)), ValueError),
        (np.broadcast_to(0.0, 2), ValueError),
        (np.zeros(2, np.float32), TypeError),
        ([0, 0], TypeError),
    ],
)
def test_an_unfit_out_is_refused_and_untouched(program, out, error):
    with pytest.raises(error, match="out="):
        program.same([1, 2], out=out)
    assert not np.any(out)


def test_functions_and_programs_pickle(program):
    assert pickle.loads(pickle.dumps(program)).add(1, 2) == 3


def test_another_process_can_be_sent_a_function(program):
    needs_child_python()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(program.largest, [[1, 5], [[7]]]) == [5, 7]
        with pytest.raises(toyc.ToyError, match=r"<source>:4:\d+: error: cannot take the max"):
            pool.apply(program.largest, [[]])


@pytest.mark.parametrize("body", ["n = n + 1;", "a = a + sum(a @ a) * 0;", "while i { }"])
def test_ctrl_c_stops_a_loop_that_does_not_hold_the_gil(body):
    """The signal comes from another Python thread, which can only run if the GIL is free."""
    f = toyc.compile(f"def f(a, n) {{ for i in range(n) {{ {body} }} return a + n; }}").f
    a = np.ones((100, 100))
    f(a, 1)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
            f(a, 1e15)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert f(a, 0)[0, 0] == 1


@pytest.mark.parametrize("steps", [1e7, 1e15])
def test_ctrl_c_stops_a_nest_that_was_raised(steps):
    nest = "for i in range(dim(a, 0)) { for k in range(n) { a[i] = a[i] / 3 + 1; } }"
    f, a = toyc.compile(f"def f(a, n) {{ {nest} return a; }}").f, np.ones(10**6)
    f(a, 1)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
            f(a, steps)
    finally:
        signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize("size", [6, 100_000])
def test_a_result_of_any_size_is_an_ordinary_array(program, size):
    result = program.add(np.arange(float(size)), 1)
    assert result.flags.owndata
    assert result.base is None
    result.flags.writeable = False
    result.flags.writeable = True
    result.resize(size + 2, refcheck=False)
    np.testing.assert_array_equal(result, [*range(1, size + 1), 0, 0])
    result.resize(3, refcheck=False)
    assert result.tolist() == [1, 2, 3]


@pytest.mark.parametrize(
    "wrap",
    [lambda masked: masked, lambda masked: [masked, masked], lambda masked: [(1, masked[1])]],
    ids=["alone", "in a list", "one element"],
)
def test_masked_elements_are_refused(program, wrap):
    program.largest(np.ones(3))  # The next call must not mistake its argument for one like this.
    with pytest.raises(TypeError, match="masked elements"):
        program.largest(wrap(np.ma.array([1.0, 99.0, 2.0], mask=[0, 1, 0])))


def test_a_masked_array_that_hides_nothing_is_an_array(program):
    assert program.largest(np.ma.array([1.0, 99.0, 2.0], mask=False)) == 99


def test_print_does_nothing_without_a_standard_output(program, monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    assert program.show(MATRIX) is None


def test_a_name_that_python_normalises():
    micro, mu = "\N{MICRO SIGN}", "\N{GREEK SMALL LETTER MU}"
    program = toyc.compile(f"def {micro}() {{ return 1; }}")
    assert eval(f"program.{micro}()") == getattr(program, micro)() == 1
    assert repr(program) == f"<Toy program: {micro}>"
    both = toyc.compile(f"def {micro}() {{ return 1; }} def {mu}() {{ return 2; }}")
    assert (getattr(both, micro)(), getattr(both, mu)()) == (1, 2)


@pytest.mark.parametrize(
    ("expression", "shape"),
    [
        ("a[1:]", (10**12 - 1, 0)),
        ("transpose(transpose(a) + 1)", (10**12, 0)),
        ("sum(a[1:])", ()),
        ("sum(a, axis=0)", (0,)),
        ("a @ zeros(0, 0)", (10**12, 0)),
        ("[1, 2][a]", (10**12, 0)),
    ],
)
def test_no_time_goes_on_the_rows_of_an_empty_array(expression, shape):
    f = toyc.compile(f"def f(a) {{ return {expression}; }}").f
    assert f(np.zeros((10**12, 0))).shape == shape


def test_tiles_need_little_stack():
    f = toyc.compile("def f(a) { return a @ a + transpose(a); }").f
    a, results = np.arange(300.0 * 300).reshape(300, 300) % 5, []
    f(a[:2, :2])
    usual = threading.stack_size(max(64 << 10, smallest_stack()))
    try:
        worker = threading.Thread(target=lambda: results.append(f(a)))
        worker.start()
    finally:
        threading.stack_size(usual)
    worker.join()
    np.testing.assert_array_equal(results[0], a @ a + a.T)


def smallest_stack():
    return os.sysconf("SC_THREAD_STACK_MIN") if hasattr(os, "sysconf") else 0


@pytest.mark.skipif(min(threads.thread_count(), usable_cores()) < 2, reason="one core or thread")
def test_the_pool_runs_two_chunks_at_the_same_time():
    """Each chunk waits for the other, so one thread could not finish both."""
    meeting, arrived = threading.Barrier(2, timeout=30), []

    @ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int64)
    def task(arguments, chunk):
        arrived.append(meeting.wait())
        return 0

    signature = ctypes.CFUNCTYPE(None, type(task), ctypes.c_void_p, ctypes.c_int64)
    for _ in range(3):
        signature(threads.pool()[abi.PARALLEL])(task, None, 2)
    assert sorted(arrived) == [0, 0, 0, 1, 1, 1]


def test_a_numpy_with_another_binary_interface_is_refused(monkeypatch):
    monkeypatch.setattr(abi, "NUMPY_ABI_VERSION", 0x03000000)
    with pytest.raises(toyc.ToyError, match="version 0x2000000 of the binary interface"):
        hosted._numpy_api()


def test_a_symbol_that_the_runtime_lacks_is_named():
    text = "declare void @no_such_call() define void @f() { call void @no_such_call() ret void }"
    with pytest.raises(toyc.ToyError, match=r"on this system: .* has 'no_such_call'"):
        jit.compile_runtime(text, ["f"])


INTERRUPTED_COMPILE = """
import gc, numpy as np, toyc
from toyc.backend.native import NativeModule
def interrupt(self):
    raise KeyboardInterrupt
def attempt():
    try:
        toyc.compile("def f(a) { return exp(a) + 1; }").f(np.ones(3))
    except KeyboardInterrupt as error:
        kept = error  # Its traceback holds this frame, so LLVM's objects are in a cycle.
NativeModule.object_code = interrupt
for _ in range(5):
    attempt()
    gc.collect()
print("survived")
"""


def test_ctrl_c_in_a_compile_leaves_nothing_that_crashes_later():
    assert python(INTERRUPTED_COMPILE) == "survived\n"


FORK_IN_A_COMPILE = """
import os, signal, threading, time, numpy as np, toyc
from llvmlite.binding import ffi
from toyc.backend.native import NativeModule
program = toyc.compile("def f(a) { return a + 1; } def g(a) { return a * 3; }")
is_inside, object_code = threading.Event(), NativeModule.object_code
def slowly(self):
    NativeModule.object_code = object_code
    with ffi.lib._lock:
        is_inside.set()
        time.sleep(0.3)
        return object_code(self)
NativeModule.object_code = slowly
threading.Thread(target=program.f, args=[1]).start()
is_inside.wait()
if os.fork() == 0:
    signal.alarm(30)
    os._exit(int(program.f(1) + program.g(1)))
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_child_forked_during_a_compile_can_compile():
    assert python(FORK_IN_A_COMPILE) == "5\n"


def test_a_large_misaligned_argument_is_warned_of_once():
    a = np.zeros(80_001, "b")[1:].view("d")
    a[:] = 2
    f = toyc.compile("def f(a) { return sum(a); }").f
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("default")
        assert [f(a) for _ in range(3)] == [20_000] * 3
    assert ["each call has to copy it" in str(each.message) for each in said] == [True]
