"""The syntax tree as text, in the format of the tutorial's `-emit=ast`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from toyc.frontend import ast
from toyc.ir.attributes import Dense
from toyc.ir.types import comma_separated
from toyc.support.diagnostics import Location, printable

# Past this, indentation would make the text of a long sum quadratic.
_MAX_INDENT = 200
_SPACE = re.compile(r"(?:\s|#.*)*+")

_Part = tuple[int, ast.Node | str]
"""A node or a finished line, and how much deeper than its parent it stands."""


def dump(definitions: Sequence[ast.Node]) -> str:
    lines = []
    pending: list[_Part] = [*((2, each) for each in reversed(definitions)), (1, "Module:")]
    while pending:
        depth, item = pending.pop()
        if isinstance(item, str):
            lines.append("  " * min(depth, _MAX_INDENT) + item)
        else:
            pending += [(depth + more, part) for more, part in _parts(item)][::-1]
    return "\n".join(lines) + "\n"


def _parts(node: ast.Node) -> list[_Part]:
    at = f"@{node.location}"
    operands = _under(1, node.operands) if isinstance(node, ast.Expression) else []
    match node:
        case ast.Struct():
            fields = _under(2, [_declared(field, ()) for field in node.fields])
            return [(0, f"Struct: {node.name.text} {at}"), (1, "Variables: ["), *fields, (1, "]")]
        case ast.Constant():
            return [(0, node.body[0])]
        case ast.Function():
            names = comma_separated(parameter.name.text for parameter in node.parameters)
            heading = _under(1, [f"Proto '{node.name.text}' {at}", f"Params: [{names}]"])
            return [(0, "Function "), *heading, *_block("Block", node.body)]
        case ast.Declaration(value=ast.Expression() as value):
            return [(0, _declared(node.binding, node.shape)), (1, value)]
        case ast.Unpacking():
            names = comma_separated(each.name.text for each in node.bindings)
            return [
                (0, f"{'Unpack' if node.declares else 'Assign'} {names} {at}"),
                *_under(1, node.expressions),
            ]
        case ast.Assignment():
            value, *subscripts = node.expressions
            return [(0, f"Assign {_target(node)} {at}"), *_under(1, [*subscripts, value])]
        case ast.Break() | ast.Continue():
            return [(0, f"{node.keyword.title()} {at}")]
        case ast.While():
            return [(0, f"While {at}"), *_under(1, node.expressions), *_block("Block", node.body)]
        case ast.If():
            blocks = _block("Block", node.then)
            if node.otherwise:
                blocks += _block("Else", node.otherwise)
            return [(0, f"If {at}"), *_under(1, node.expressions), *blocks]
        case ast.Index():
            return [(0, f"Index [{node.form.replace('{}', '_')}] {at}"), *operands]
        case ast.Stack() | ast.Tuple():
            return [(0, f"{type(node).__name__} {at}"), *operands]
        case ast.Inversion():
            return [(0, f"UnaryOp: ~ {at}"), *operands]
        case ast.Not():
            return [(0, f"UnaryOp: not {at}"), *operands]
        case ast.For():
            step = f" step {node.step}" if node.step != 1 else ""
            title = f"For {node.loop_variable.text}{step} {at}"
            return [(0, title), *_under(1, node.bounds), *_block("Block", node.body)]
        case ast.String():
            return [(0, f'String "{printable(node.name)}" {at}')]
        case ast.Keyword():
            return [(0, f"Keyword {node.name} {at}"), *operands]
        case ast.Return():
            return [(0, "Return"), (1, node.value or "(void)")]
        case ast.Evaluation(value=ast.Expression() as value):
            return [(0, value)]
        case ast.Literal():
            return [(0, _literal(node))]
        case ast.Record(operands=(ast.Literal() as first, *_)):
            # The tutorial does not end the line after this title.
            return [(0, f"Struct Literal: {_literal(first)}"), *operands[1:], (0, f" {at}")]
        case ast.Record():
            return [(0, "Struct Literal: "), *operands, (0, f" {at}")]
        case ast.Variable():
            return [(0, f"var: {node.name} {at}")]
        case ast.Binary():
            return [(0, f"BinOp: {node.name} @{_right_side(node)}"), *operands]
        case ast.Member():
            return [(0, f"BinOp: . {at}"), *operands, (1, f"var: {node.name} {at}")]
        case ast.Call():
            title = "Print" if node.name == "print" else f"Call '{node.name}'"
            title += f" under '{node.transform}'" if isinstance(node, ast.Gradient) else ""
            return [(0, f"{title} [ {at}"), *operands, *_under(1, node.keywords), (0, "]")]
    assert isinstance(node, ast.Negation)
    return [(0, f"UnaryOp: - {at}"), *operands]


def _target(assignment: ast.Assignment) -> str:
    path = ".".join([assignment.name.text, *(field.name for field in assignment.fields)])
    subscripts = f"[{assignment.index.form.replace('{}', '_')}]" if assignment.index else ""
    return path + subscripts + (f" {assignment.operator.text}=" if assignment.operator else "")


def _block(title: str, statements: Sequence[ast.Statement]) -> list[_Part]:
    return [(1, f"{title} {{"), *_under(2, statements), (1, f"}} // {title}")]


def _under(depth: int, items: Sequence[ast.Node | str]) -> list[_Part]:
    return [(depth, item) for item in items]


def _right_side(binary: ast.Binary) -> Location:
    """The tutorial places a binary operation where its right side starts."""
    operator = binary.location
    space = _SPACE.match(operator.source.text, operator.offset + len(binary.name))
    return Location(operator.source, space.end()) if space else operator


def _declared(binding: ast.Binding, shape: tuple[int, ...]) -> str:
    type = binding.struct.text if binding.struct else comma_separated(shape)
    return f"VarDecl {binding.name.text}<{type}> @{binding.location}"


def _literal(literal: ast.Literal) -> str:
    title = "Literal: " if literal.value.type.rank else ""
    return f"{title}{_elements(literal.value)} @{literal.location}"


def _elements(value: Dense) -> str:
    numbers = memoryview(value.data).cast("d")

    def nested(shape: tuple[int, ...], row: int) -> str:
        if not shape:
            return f"{numbers[row]:e}"
        rows = (nested(shape[1:], row * shape[0] + i) for i in range(shape[0]))
        return f"<{comma_separated(shape)}>[ {', '.join(rows)}]"

    return nested(value.type.static_shape, 0)
