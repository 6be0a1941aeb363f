"""The structural conversion, driven by a converter that has nothing to do with buffers."""

from helpers import parse_ir, run_ir

from toyc.dialects import arith
from toyc.ir.attributes import Number
from toyc.ir.text.printer import to_text
from toyc.ir.type_conversion import convert_types
from toyc.ir.types import I8, I32
from toyc.ir.verifier import verify

DOUBLES_THREE_TIMES = """
func.func private @double(%x: i8) -> i8 {
  cf.br ^add(%x : i8)
^add(%y: i8):
  %0 = arith.addi %y, %y : i8
  return %0 : i8
}
func.func @main() {
  %start = arith.constant 50 : i8
  %true = arith.constant true
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %witness = shape.const_witness true
  %0:2 = shape.assuming %witness -> (i8, index) {
    %1 = scf.for %i = %c0 to %c3 step %c1 iter_args(%x = %start) -> i8 {
      %2 = scf.if %true -> i8 {
        %3 = func.call @double(%x) : (i8) -> i8
        scf.yield %3 : i8
      } else {
        scf.yield %x : i8
      }
      scf.yield %2 : i8
    }
    shape.assuming_yield %1, %c3 : i8, index
  }
  vector.print %0#0 : i8
  return
}
"""


class Widen:
    """Turns `i8` into `i32`. It knows arithmetic, and nothing of regions, calls or functions."""

    def __init__(self):
        self.seen = set()

    def convert(self, type):
        return I32 if type == I8 else type

    def rewrite(self, op):
        self.seen.add(op.name)
        for result in op.results:
            result.set_type(self.convert(result.type))
        if isinstance(op, arith.Constant):
            op.value = Number(op.value.value, op.result.type)


def test_a_second_converter():
    module, widen = parse_ir(DOUBLES_THREE_TIMES), Widen()
    convert_types(module, widen)
    verify(module)
    text = to_text(module)
    assert "i8" not in text
    assert "-> (i32, index) {" in text
    assert widen.seen == {"arith.constant", "arith.addi", "shape.const_witness", "vector.print"}
    assert (run_ir(DOUBLES_THREE_TIMES), run_ir(text)) == (f"{400 - 512}\n", "400\n")
