"""Libraries that C calls, and calls to C."""

import ctypes
import pickle
import subprocess

import numpy as np
import pytest
from helpers import ROOT, command, output_of, tool

import toyc

TOY = """
struct Pair { var a; var b; }
def add(a, b) { return a + b; }
def gram(a) { return {sum(add(a, 0) @ transpose(a)), a}; }
def pick(Pair p) { return p.a[p.b]; }
"""
MLIR = """
!view = memref<?xi16, strided<[?], offset: ?>>
func.func @scale(%a: !view, %by: i8, %really: i1) -> i16 {
  %c0 = arith.constant 0 : index
  %x = memref.load %a[%c0] : !view
  %wide = arith.extsi %by : i8 to i16
  %product = arith.muli %x, %wide : i16
  %y = arith.select %really, %product, %x : i16
  %c1 = arith.constant 1 : index
  memref.store %y, %a[%c1] : !view
  return %y : i16
}
func.func @mixed(%x: f32, %a: tensor<2xui8>) -> (i8, f64, i1, tensor<2xui8>, tensor<2xui8>) {
  %small = arith.fptosi %x : f32 to i8
  %wide = arith.extf %x : f32 to f64
  %true = arith.constant true
  return %small, %wide, %true, %a, %a : i8, f64, i1, tensor<2xui8>, tensor<2xui8>
}
"""
CALLER = r"""
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include "toy.h"
#include "mlir.h"

static double big[300 * 300];

static void say(void) { puts(toyc_last_error() ? toyc_last_error() : "fine"); }

int main(void) {
  double numbers[] = {0, 1, 2, 3};
  toyc_f64_1d three = {0, numbers, 1, {3}, {1}}, other = {0, numbers, 3, {1}, {7}}, sum;
  _mlir_ciface_add(&sum, &three, &other);
  printf("%g %g\n", sum.aligned[sum.offset], sum.aligned[sum.offset + 2]);
  free(sum.allocated);
  other = (toyc_f64_1d){0, numbers, 0, {2}, {1}};
  _mlir_ciface_add(&sum, &three, &other);
  say();
  printf("%d\n", sum.allocated == NULL);
  other.strides[0] = 2;
  _mlir_ciface_add(&sum, &other, &other);
  say();

  for (int i = 0; i < 300 * 300; i++) big[i] = 1;
  toyc_f64_2d square = {0, big, 0, {300, 300}, {300, 1}};
  toyc_gram_results both;
  _mlir_ciface_gram(&both, &square);
  say();
  printf("%.0f %d\n", *both.result0.aligned, both.result1.aligned != big);
  free(both.result0.allocated);
  free(both.result1.allocated);
  int entries = 0;
  for (DIR *tasks = opendir("/proc/self/task"); readdir(tasks);) entries++;
  printf("%d threads\n", entries - 2);

  int32_t place = 3;
  toyc_i32_0d at = {0, &place, 0};
  toyc_f64_0d picked;
  _mlir_ciface_pick(&picked, &three, &at);
  say();
  three.sizes[0] = 4;
  _mlir_ciface_pick(&picked, &three, &at);
  say();

  int16_t shorts[] = {0, 100, 0, 0};
  toyc_i16_1d view = {0, shorts, 1, {2}, {2}};
  printf("%d", _mlir_ciface_scale(&view, -3, true));
  printf(" %d\n", shorts[3]);
  uint8_t bytes[] = {200, 1};
  toyc_ui8_1d pair = {0, bytes, 0, {2}, {1}};
  toyc_mixed_results all;
  _mlir_ciface_mixed(&all, -2.5f, &pair);
  printf("%d %g %d %d\n", all.result0, all.result1, all.result2, all.result4.aligned[0]);
  free(all.result3.allocated);
  free(all.result4.allocated);
}
"""
EXPORTS = [
    "--export=add(tensor<?xf64>, tensor<?xf64>)",
    "--export=gram(tensor<?x?xf64>)",
    "--export=pick(tensor<3xf64>, tensor<i32>)",
]


def cc(folder, *words):
    subprocess.run([tool("cc"), "-Wall", "-Werror", *words], cwd=folder, check=True)


def test_c_calls_two_libraries_and_hears_of_failures(tmp_path):
    for name, text in ("lib.toy", TOY), ("lib.mlir", MLIR), ("caller.c", CALLER):
        (tmp_path / name).write_text(text)
    toy = "lib.toy", *EXPORTS, "-opt", "-emit=obj", "-o=toy.o", "--header=toy.h"
    output_of("toyc", *toy, cwd=tmp_path)
    output_of("toyc", "lib.mlir", "-emit=mlir-llvm", "-o=lowered.mlir", cwd=tmp_path)
    output_of("toyc", "lowered.mlir", "-emit=asm", "-o=mlir.s", "--header=mlir.h", cwd=tmp_path)
    cc(tmp_path, "caller.c", "toy.o", "mlir.s", "-lm", "-lpthread", "-o", "caller")
    said = subprocess.check_output(tmp_path / "caller", env={"TOYC_NUM_THREADS": "3"}, text=True)
    assert said.splitlines() == [
        "4 6",
        "lib.toy:3:26: error: cannot add tensors of shapes 3 and 2: they do not broadcast",
        "1",
        "lib.toy:3:1: error: argument 1 of 'add' has the stride 2 on axis 0, and needs 1",
        "fine",
        "27000000 1",
        "3 threads",
        "lib.toy:5:30: error: the subscript 3 is out of range for axis 0, whose size is 3",
        "lib.toy:5:1: error: argument 1 of 'pick' has the size 4 on axis 0, and needs 3",
        "-300 -300",
        "-2 -2.5 1 200",
    ]


@pytest.mark.parametrize("stage", ["mlir", "mlir-affine"])
def test_an_export_goes_on_from_a_stage_and_can_be_unloaded(stage, tmp_path):
    text = output_of("toyc", "-", EXPORTS[1], f"-emit={stage}", "-opt", stdin=TOY)
    output_of("toyc", "-", "-x=mlir", "-emit=obj", "-opt", "-o", tmp_path / "g.o", stdin=text)
    cc(tmp_path, "-shared", "g.o", "-lm", "-lpthread", "-o", "g.so")
    library, a = ctypes.CDLL(tmp_path / "g.so"), np.full((200, 200), 2.0)
    argument, results = np.array([0, a.ctypes.data, 0, 200, 200, 200, 1]), np.zeros(10, int)
    library._mlir_ciface_gram(results.ctypes, argument.ctypes)
    ctypes.CDLL(None).dlclose(ctypes.c_void_p(library._handle))  # A worker is still spinning.
    assert ctypes.c_double.from_address(int(results[1])).value == (a @ a.T).sum()


@pytest.mark.parametrize("stage", ["asm", "obj"])
def test_large_constants_reach_the_program(stage, tmp_path):
    x = np.random.default_rng(0).integers(0, 1 << 20, (2, 9000))
    for name, each in zip("ab", x, strict=True):
        np.save(tmp_path / name, each)
    text = 'def main() { print(sum(load("a.npy") * load("b.npy")), load("b.npy")[0]); }'
    output = {"asm": "p.s", "obj": "p.o"}[stage]
    output_of("toyc", "-", f"-emit={stage}", "-opt", "-o", output, stdin=text, cwd=tmp_path)
    cc(tmp_path, output, "-lm", "-o", "p")
    said = subprocess.check_output(tmp_path / "p", text=True)
    assert list(map(float, said.split())) == [x[0] @ x[1], x[1, 0]]


def test_the_example_runs_a_network(tmp_path):
    networks = ROOT / "tests" / "networks"
    images, wanted = dict(sorted(np.load(networks / "convolutional.npz").items())).values()
    flags = "-emit=obj", "-opt", "-o=network.o", "--header=network.h"
    output_of("toyc", networks / "convolutional.mlir", *flags, cwd=tmp_path)
    cc(tmp_path, "-I.", ROOT / "examples" / "network.c", "network.o", "-lm", "-lpthread")
    words = [tmp_path / "a.out", *map(str, images.shape[1:])]
    said = subprocess.check_output(words, input=images[0].tobytes())
    np.testing.assert_allclose(list(map(float, said.split())), wanted[0], atol=1e-5)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--export=ad(tensor<f64>)"], "--export:1:1: error: there is no function named 'ad'; did"),
        (["--export=add(tensor<f64>)"], "'add' takes 2 tensors, but is given 1"),
        (["--export=add(f64, f64)"], "--export:1:5: error: expected a ranked tensor"),
        (["--export=gram(tensor<*xf64>)"], "expected a ranked tensor"),
        (["--export=gram(tensor<2xf64>) -> f64"], "the types of the results are inferred"),
        (["--export=add(tensor<2xf64>, tensor<3xf64>)"], "<stdin>:3:26: error: cannot add"),
        ([EXPORTS[0], EXPORTS[0]], "'add' is exported twice"),
        ([], "give functions their types with --export"),
        ([EXPORTS[0], "--header=-"], "--header and -o need a file each"),
    ],
)
def test_a_bad_export_is_refused(words, message):
    done = command("toyc", "-", "-emit=llvm", *words, stdin=TOY)
    assert done.returncode and message in done.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("func.func private @f() { return }", "none that C could call"),
        ("func.func @f(%a: vector<4xf32>) { return }", "C, which has no vector<4xf32>"),
        ("func.func @main() { return }", "a header is for a library"),
    ],
)
def test_mlir_that_is_no_library_leaves_no_file(text, message, tmp_path):
    flags = "-x=mlir", "-emit=obj", "-o=f.o", "--header=f.h"
    assert message in command("toyc", "-", *flags, stdin=text, cwd=tmp_path).stderr
    assert list(tmp_path.iterdir()) == []


CALLEES = r"""
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
typedef struct { float *allocated, *aligned; int64_t offset, size, stride; } Vector;
typedef struct { int64_t rank; Vector *descriptor; } Unranked;

double weigh(signed char n, double x) { printf("weighing\n"); return n * x; }
void clear(float *allocated, float *aligned, int64_t offset, int64_t size, int64_t stride) {
  for (int i = 0; i < size; i++) aligned[offset + i * stride] = 0;
}
int64_t _mlir_ciface_length(Unranked *a) { return 10 * a->rank + a->descriptor->size; }
void _mlir_ciface_reversed(Vector *result, Vector *a) {
  float *new = malloc(4 * a->size + 4);
  for (int i = 0; i < a->size; i++) new[a->size - i] = a->aligned[a->offset + i];
  *result = (Vector){new, new, 1, a->size, 1};
}
"""
CALLS = """
!view = memref<2xf32, strided<[2], offset: 1>>
func.func private @weigh(i8, f64) -> f64
func.func private @clear(!view)
func.func private @length(memref<*xf32>) -> index attributes {llvm.emit_c_interface}
func.func private @reversed(tensor<?xf32>) -> tensor<?xf32> attributes {llvm.emit_c_interface}
func.func private @getpid() -> i32
func.func @main() -> f64 {
  %n = arith.constant -2 : i8
  %x = arith.constant 1.5 : f64
  vector.print %n : i8
  %0 = call @weigh(%n, %x) : (i8, f64) -> f64
  return %0 : f64
}
func.func @odd(%a: memref<4xf32>) -> index {
  %view = memref.subview %a[1] [2] [2] : memref<4xf32> to !view
  call @clear(%view) : (!view) -> ()
  %any = memref.cast %a : memref<4xf32> to memref<*xf32>
  %0 = call @length(%any) : (memref<*xf32>) -> index
  return %0 : index
}
func.func @mirror(%a: tensor<?xf32>) -> tensor<?xf32> {
  %0 = call @reversed(%a) : (tensor<?xf32>) -> tensor<?xf32>
  %1 = arith.addf %0, %0 : tensor<?xf32>
  return %1 : tensor<?xf32>
}
func.func @who() -> i32 {
  %0 = call @getpid() : () -> i32
  return %0 : i32
}
"""


@pytest.fixture(scope="module")
def callees(tmp_path_factory):
    folder = tmp_path_factory.mktemp("c")
    (folder / "callees.c").write_text(CALLEES)
    cc(folder, "-O2", "-shared", "-fPIC", "callees.c", "-o", "callees.so")
    return folder / "callees.so"


def test_python_calls_mlir_that_calls_c(callees, optimise):
    program = toyc.compile(CALLS, language="mlir", shared_libs=[callees], optimise=optimise)
    a = np.ones(4, np.float32)
    assert (program.odd(a), a.tolist()) == (14, [1, 0, 1, 0])
    assert pickle.loads(pickle.dumps(program.mirror))([1, 2, 3]).tolist() == [6, 4, 2]
    a.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        program.odd(a)
    with pytest.raises(toyc.ToyError, match=r"'@getpid' is called here.*not in '.*callees\.so'"):
        program.who()


def test_the_command_line_calls_c_and_keeps_the_order_of_output(callees):
    text = CALLS.partition("func.func @odd")[0]
    flag = f"--shared-libs=libm.so.6,{callees}"
    assert output_of("toyc", "-", "-x=mlir", flag, stdin=text) == "-2\nweighing\n-3\n"
    for words, message in ([], "with --shared-libs"), (["--shared-libs=no.so"], "'no.so'"):
        assert message in command("toyc", "-", "-x=mlir", *words, stdin=text).stderr
