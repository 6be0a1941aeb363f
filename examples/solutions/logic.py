"""`and`, `or` and `a if c else b`, each of which evaluates only what it must."""

import ast

import python_front_end
from python_front_end import BOOL

from toyc import extend


class Translator(python_front_end.Translator):
    def visit_IfExp(self, node):
        (value,) = extend.add_if(
            self.builder,
            self.typed(node.test, BOOL),
            lambda builder: self.inside(builder).visit(node.body),
            lambda builder: self.inside(builder).visit(node.orelse),
        )
        return value

    def visit_BoolOp(self, node):
        first, *rest = node.values
        holds = self.typed(first, BOOL)
        for operand in rest:
            sides = [
                lambda builder, operand=operand: self.inside(builder).typed(operand, BOOL),
                lambda builder, settled=holds: settled,
            ]
            order = sides if isinstance(node.op, ast.And) else reversed(sides)
            (holds,) = extend.add_if(self.builder, holds, *order)
        return holds
