"""The statements of one function, in the toy dialect.

Values never change, so a block hands on the variables that it assigns: round a loop as its
arguments, and out of a loop or a branch as its results. A struct travels as its tensors.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from toyc.diagnostics import ToyError
from toyc.dialects import arith, scf, toy
from toyc.dialects.toy.types import refuse_if_unaddressable
from toyc.frontend import ast
from toyc.frontend.builtins import as_index
from toyc.frontend.expressions import ExpressionGenerator, Task, Typed, name_of
from toyc.frontend.kinds import TENSOR
from toyc.frontend.library import Library
from toyc.ir.builder import Builder
from toyc.ir.core import Block, Operation, Region, Value, types_of
from toyc.ir.types import INDEX


class BodyGenerator(ExpressionGenerator):
    def __init__(self, library: Library, builder: Builder) -> None:
        super().__init__(library, builder)
        self.typed: set[str] = set()
        """The variables that were declared with a struct type."""
        self.carried: set[str] = set()
        """Those that the current block assigns but does not declare, which keep their shapes."""

    def declare(self, name: str, value: Typed, is_typed: bool = False) -> None:
        self.variables[name] = value
        (self.typed.add if is_typed else self.typed.discard)(name)

    def statements(
        self, statements: Sequence[ast.Statement], show: Callable[[Typed], None] | None = None
    ) -> Task[Typed | None]:
        """Give the value that is returned, if any. `show` is given each bare expression."""
        for statement in statements:
            if statement.blocks:
                yield from self._control(statement)
            elif statement.value is None:
                continue
            elif isinstance(statement, ast.Evaluation):
                found = yield from self._expression(statement.value)
                if show and isinstance(found, Typed):
                    show(found)
            else:
                given = yield from self._value(statement.value)
                self.builder.location = statement.location
                if isinstance(statement, ast.Update):
                    yield from self._update(statement, given)
                elif isinstance(statement, ast.Assignment):
                    self._assign(statement.name.text, given)
                elif isinstance(statement, ast.Declaration):
                    binding, value = statement.binding, self._bind(statement, given)
                    self.declare(binding.name.text, value, is_typed=bool(binding.struct))
                else:
                    return given
        return None

    def print(self, value: Typed) -> None:
        for tensor in self.unpack(value):
            self.builder.insert(toy.Print(tensor))

    def _assign(self, name: str, given: Typed) -> None:
        old, keeps_kind = self.variables[name], name in self.typed or name in self.carried
        if keeps_kind and (why := old.kind.misfit(given.kind)):
            raise ToyError(f"cannot assign to '{name}': {why}", self.builder.location)
        if name in self.carried:
            pairs = zip(self.unpack(old), self.unpack(given), strict=True)
            ops = [toy.Assign(*pair, variable=name, type=toy.UNRANKED) for pair in pairs]
            given = self.pack(old.kind, iter(list(map(self.builder.emit, ops))))
        self.variables[name] = Typed(given.value, old.kind if keeps_kind else given.kind)

    def _bind(self, declaration: ast.Declaration, given: Typed) -> Typed:
        self.builder.location = location = declaration.location
        if declaration.shape:
            refuse_if_unaddressable(declaration.shape, location)
            tensor = self._tensor(given, location, "reshape")
            return Typed(
                self.builder.emit(toy.Reshape(tensor, type=toy.tensor(*declaration.shape))), TENSOR
            )
        assert declaration.value is not None
        return self._as_declared(declaration.binding, given, declaration.value.location)

    def _update(self, update: ast.Update, given: Typed) -> Task[None]:
        name, target, subscripts = update.name.text, update.target, []
        for written in target.operands[1:]:
            subscripts.append((yield from self._value(written)))
        self.builder.location = target.location.naming([name, name_of(update.expressions[0])])
        old = self._tensor(self.variables[name], update.location, "use '[]' with")
        value = self._tensor(given, update.location, "assign")
        indices = self._subscripts(target, subscripts)
        new = toy.Update(old, value, indices, form=target.form, type=toy.UNRANKED)
        self.variables[name] = Typed(self.builder.emit(new), TENSOR)

    # Blocks.

    def _control(self, statement: ast.Statement) -> Task[None]:
        names = [name for name in ast.assigned_in([statement]) if name in self.variables]
        each_tensor = [name for name in names for _ in range(self.variables[name].kind.tensors)]
        heads = []
        for written in () if isinstance(statement, ast.While) else statement.expressions:
            given = yield from self._value(written)
            if isinstance(statement, ast.If):
                heads.append(self._truth(given, written))
            else:
                number = self._tensor(given, written.location, "count up to")
                heads.append(as_index(self.builder, number, written, "bound"))
        self.builder.location = statement.location.naming(each_tensor)
        initial = self._values_of(names)
        op, starts = self._open(statement, heads, initial)
        if isinstance(op, scf.While):
            with self._inside(op.before, names, op.carried):
                (written,) = statement.expressions
                holds = self._truth((yield from self._value(written)), written)
                Builder(op.before, op.location).insert(scf.Condition(holds, op.carried))
        for statements, (block, values) in zip(statement.blocks, starts, strict=True):
            with self._inside(block, names, values):
                if isinstance(statement, ast.For):
                    loop_variable = self.builder.emit(toy.FromIndex(block.arguments[0]))
                    self.declare(statement.loop_variable.text, Typed(loop_variable, TENSOR))
                yield from self.statements(statements)
                self.builder.location = op.location
                self.builder.insert(scf.Yield(self._values_of(names)))
        self._rebind(names, op.results)

    def _open(
        self, statement: ast.Statement, heads: list[Value], initial: list[Value]
    ) -> tuple[Operation, list[tuple[Block, Sequence[Value]]]]:
        """The empty operation, and where each of the statement's blocks goes, with what values."""
        types, insert = types_of(initial), self.builder.insert
        if isinstance(statement, ast.If):
            branch = insert(scf.If(*heads, types=types, regions=[Region(Block()), Region(Block())]))
            return branch, [(block, initial) for block in branch.blocks]
        if isinstance(statement, ast.While):
            regions = [Region(Block(types)), Region(Block(types))]
            repeat = insert(scf.While(initial, types=types, regions=regions))
            return repeat, [(repeat.body, repeat.body.arguments)]
        lower = heads[0] if len(heads) == 2 else arith.index(self.builder, 0)
        step, regions = arith.index(self.builder, 1), [Region(Block([INDEX, *types]))]
        loop = insert(scf.For(lower, heads[-1], step, initial, types=types, regions=regions))
        return loop, [(loop.body, loop.carried)]

    @contextmanager
    def _inside(
        self, block: Block, names: Sequence[str], values: Sequence[Value]
    ) -> Iterator[None]:
        outside, declared = (self.builder, self.carried), len(self.variables)
        self.builder, self.carried = Builder(block, self.builder.location), set(names)
        self._rebind(names, values)
        yield
        while len(self.variables) > declared:
            self.variables.popitem()
        self.builder, self.carried = outside

    def _values_of(self, names: Sequence[str]) -> list[Value]:
        tensors = [tensor for name in names for tensor in self.unpack(self.variables[name])]
        return [toy.cast_to(self.builder, tensor, toy.UNRANKED) for tensor in tensors]

    def _rebind(self, names: Sequence[str], values: Sequence[Value]) -> None:
        tensors = iter(values)
        for name in names:
            self.variables[name] = self.pack(self.variables[name].kind, tensors)
