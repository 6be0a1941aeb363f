"""Turn `ui8` and `si8` into `i8`, and likewise for the other widths.

    %b = tensor.bitcast %a : tensor<4xui8> to tensor<4xi8>

Here `%a` becomes a `tensor<4xi8>`, and the cast goes. The arithmetic of MLIR takes only integers
without a sign, and has operations such as `arith.divui` to choose one. So all that is done with
these types is to move them and to cast them. Python still gets the arrays that a function declares.
"""

from __future__ import annotations

from toyc.dialects import arith, conveniences, vector
from toyc.ir import Builder, Module, Operation
from toyc.ir.types import INDEX, SignedOrUnsignedType, Type, integer
from toyc.passes.common.elements import ElementConverter
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.find(vector.Print):
        type = op.operands[0].type if op.operands else None
        if type and type.element.text.startswith("ui"):  # An `index` prints without a sign.
            builder, signless = Builder.before(op), type.with_element(_signless(type.element))
            bits = builder.emit(arith.Bitcast(op.operands[0], type=signless))
            op.set_operands([builder.emit(arith.IndexCastUI(bits, type=type.with_element(INDEX)))])
    _Signless(_signless).convert_all(module)


def _signless(element: Type) -> Type:
    return integer(element.width) if isinstance(element, SignedOrUnsignedType) else element


class _Signless(ElementConverter):
    def rewrite(self, op: Operation) -> None:
        super().rewrite(op)
        if isinstance(op, (conveniences.Bitcast, arith.Bitcast)):
            (bits,), type = op.operands, op.result.type
            if bits.type != type:
                bits = Builder.before(op).emit(arith.Bitcast(bits, type=type))
            op.replace_with(bits)
