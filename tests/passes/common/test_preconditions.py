"""Hand-written MLIR is checked: what does not fit is an error at its place, and writes nothing."""

import re

import numpy as np
import pytest
from helpers import command, main, output_of, remarks_on_ir

import toyc

M, T, GRID = "memref<?xf64>", "tensor<?xf64>", "memref<?x?xf64>"
VIEW = "memref<?xf64, strided<[?], offset: ?>>"
ID = "affine_map<(i) -> (i)>"


def generic(map):
    return f"""linalg.generic {{indexing_maps = [{ID}, {map}], iterator_types = ["parallel"]}} \
        ins(%first : {VIEW}) outs(%a : {M}) {{ ^bb0(%p: f64, %q: f64): linalg.yield %p : f64 }}"""


# Each runs on a buffer %a and a tensor %t of 4 elements, with a value of %n that fits and one
# that does not. The operation that fails is the last.
OPERATIONS = {
    "load": (f"%x = memref.load %a[%n] : {M}", 3, 4, "subscript 4 is out of range"),
    "store": (f"memref.store %one, %a[%n] : {M}", 0, -1, "subscript -1 is out of range"),
    "affine": (f"affine.store %one, %a[%n * 2 + 1] : {M}", 1, 2, "subscript 5"),
    "vector": (f"vector.store %ones, %a[%n] : {M}, vector<2xf64>", 2, 3, "subscript 4"),
    "extract": (f"%x = tensor.extract %t[%n] : {T}", 3, 4, "subscript 4"),
    "insert": (f"%x = tensor.insert %one into %t[%n] : {T}", 3, 4, "subscript 4"),
    "subview": (f"%x = memref.subview %a[%c1] [%n] [%c1] : {M} to {VIEW}", 3, 4, "subscript 4"),
    "stride": (f"%x = memref.subview %a[%c1] [%c2] [%n] : {M} to {VIEW}", 2, 3, "subscript 4"),
    "extract_slice": (f"%x = tensor.extract_slice %t[%n] [%c2] [1] : {T} to {T}", 2, 3, "slice"),
    "insert_slice": (
        f"%x = tensor.insert_slice %t into %t[%n] [%c4] [1] : {T} into {T}",
        0,
        1,
        "slice",
    ),
    "cast": (
        f"%e = tensor.empty(%n) : {T}\n%x = tensor.cast %e : {T} to tensor<4xf64>",
        4,
        3,
        "cast|size",
    ),
    "copy": (f"%e = memref.alloc(%n) : {M}\nmemref.copy %e, %a : {M} to {M}", 4, 5, "copy"),
    "expand_shape": (
        f"%x = memref.expand_shape %a [[0, 1]] output_shape [%n, %c2] : {M} into {GRID}",
        2,
        3,
        "expand|elements",
    ),
    "reshape": (
        f"""%s = tensor.from_elements %n, %c2 : tensor<2xindex>
        %x = tensor.reshape %t(%s) : ({T}, tensor<2xindex>) -> tensor<?x?xf64>""",
        2,
        3,
        "reshape|elements",
    ),
    "reinterpret_cast": (
        "%x = memref.reinterpret_cast %a to offset: [%c0], sizes: [%n], strides: [%c1]"
        f" : {M} to {VIEW}",
        4,
        5,
        "view|element",
    ),
    "pad": (
        "%x = tensor.pad %t low[%n] high[0] { ^bb0(%i: index): tensor.yield %one : f64 }"
        f" : {T} to {T}",
        1,
        -1,
        "-1 is out of range",
    ),
    "linalg": (
        f"%first = memref.subview %a[%c0] [%n] [%c1] : {M} to {VIEW}\n"
        + generic("affine_map<(i) -> (i + 1)>"),
        3,
        4,
        "range|size",
    ),
    "division": ("%x = arith.remui %c4, %n : index", 1, 0, "division by zero"),
    "overflow": ("%x = arith.divsi %least, %n : index", 1, -1, "overflows"),
    "power": (
        """%k = arith.index_cast %n : index to i32\n%z = arith.constant 0 : i32
        %x = math.ipowi %z, %k : i32""",
        2,
        -1,
        "negative power",
    ),
    "affine division": (
        "%x = affine.apply affine_map<()[s] -> (7 floordiv s)>()[%n]",
        1,
        0,
        "divisor above 0",
    ),
}


def function(body, **options):
    numbers = " ".join(f"%c{k} = arith.constant {k} : index" for k in (0, 1, 2, 4))
    # What nothing uses is removed before it can fail, so %x is returned.
    type = re.split(r" : | to | into | -> ", body)[-1] if "%x = " in body else ""
    type = "f64" if ".load" in body or ".extract " in body else "index" if "apply" in body else type
    text = f"""func.func @f(%a: {M}, %t: {T}, %n: index) -> ({type}) {{
        {numbers} %least = arith.constant {-(2**63)} : index
        %one = arith.constant 1.0 : f64  %ones = arith.constant dense<1.0> : vector<2xf64>
        {body}
        return {type and f"%x : {type}"} }}"""
    return toyc.compile(text, language="mlir", **options).f


@pytest.mark.parametrize("name", OPERATIONS)
def test_what_does_not_fit_is_an_error_at_its_line(name):
    body, fits, too_much, message = OPERATIONS[name]
    f, memory = function(body), np.zeros(12)
    f(memory[4:8], np.zeros(4), fits)
    with pytest.raises(toyc.ToyError) as caught:
        f(memory[4:8], np.zeros(4), too_much)
    (diagnostic,) = caught.value.diagnostics
    assert re.search(message, diagnostic.message)
    assert str(caught.value).startswith(f"<source>:{4 + body.count(chr(10))}:")
    assert not memory[:4].any()
    assert not memory[8:].any()


def test_checked_catches_an_oversized_expansion_too():
    with pytest.raises(toyc.ToyError, match=OPERATIONS["expand_shape"][3]):
        function(OPERATIONS["expand_shape"][0], checked=True)(np.zeros(4), np.zeros(4), 3)


FILL = f"affine.for %i = 0 to %n {{ affine.store %one, %a[%i] : {M} }}"


def test_a_loop_that_runs_too_far_does_all_that_comes_before_the_error():
    memory = np.zeros(200_000)
    with pytest.raises(toyc.ToyError, match="subscript 150000 is out of range"):
        function(FILL)(memory[:150_000], np.zeros(4), 150_001)
    assert memory.tolist() == [1] * 150_000 + [0] * 50_000


def test_a_loop_whose_checks_are_foreseen_keeps_its_threads_and_vectors():
    text = f"func.func @f(%a: {M}, %n: index, %one: f64) {{ {FILL} return }}"
    remarks = remarks_on_ir(text)
    assert all(word in remarks for word in ("foresaw 1 check", "vectorised", "threads"))


def test_the_first_bad_subscript_is_reported_from_any_thread():
    f = toyc.compile(
        f"""func.func @f(%a: {M}, %at: memref<?xindex>, %n: index, %x: f64) {{
          affine.for %i = 0 to %n {{
            %k = affine.load %at[%i] : memref<?xindex>
            memref.store %x, %a[%k] : {M}
          }} {{toy.independent}}
          return }}""",
        language="mlir",
    ).f
    places = np.arange(n := 1_000_000)
    f(a := np.zeros(n), places, n, 2.0)
    assert (a == 2).all()
    places[[300_000, 900_000]] = -7, -8
    with pytest.raises(toyc.ToyError, match="subscript -7 is out"):
        f(a, places, n, 2.0)


RECURSION = """func.func @depth(%n: i64) -> i64 {
  %zero = arith.constant 0 : i64  %one = arith.constant 1 : i64  %three = arith.constant 3 : i64
  %done = arith.cmpi eq, %n, %zero : i64
  %r = scf.if %done -> i64 { scf.yield %zero : i64 } else {
    %less = arith.subi %n, %one : i64
    %inner = func.call @depth(%less) : (i64) -> i64
    %mixed = arith.remui %inner, %three : i64
    %more = arith.addi %mixed, %one : i64
    scf.yield %more : i64 }
  return %r : i64 }"""


def test_a_recursion_that_would_exhaust_the_stack_is_an_error():
    depth = toyc.compile(RECURSION, language="mlir").depth
    with pytest.raises(toyc.ToyError, match=r"6:14: error: .*stack"):
        depth(-1)
    assert depth(10_000) == 1


def test_a_crash_is_one_line_that_names_checked():
    """Nothing can know where a pointer of the llvm dialect leads."""
    lowered = output_of("toyc", "-", "-emit=mlir-llvm", stdin=main("print(1);"))
    to_null = re.sub(
        r"(%\d+) = llvm.call @toyrt.allocate.*", r"\1 = llvm.mlir.zero : !llvm.ptr", lowered
    )
    done = command("toyc", "-", "-x=mlir", "-emit=jit", stdin=to_null.replace('"eq"', '"ne"'))
    assert done.returncode == 1
    assert re.fullmatch(r".*crashed.*--checked.*\n", done.stderr)
