"""The statements of one function, in the toy dialect.

Values never change, so a block hands on the variables that it assigns: round a loop as its
arguments, and out of a loop or a branch as its results. A struct travels as its tensors.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager

from toyc.dialects import arith, scf, toy
from toyc.dialects.scf import empty_branch
from toyc.frontend import ast
from toyc.frontend.builtins import as_index
from toyc.frontend.exits import RESULT, without_exits
from toyc.frontend.expressions import Task, Typed
from toyc.frontend.library import TENSOR, Kind, Library
from toyc.frontend.variables import VariableGenerator
from toyc.ir import Block, Builder, Operation, Region, Value, types_of
from toyc.ir.types import I1, INDEX
from toyc.support.diagnostics import ToyError


class _ReturnsStruct(Exception):
    """The loops and branches so far were built to carry a result that is one tensor."""


class BodyGenerator(VariableGenerator):
    def __init__(self, library: Library, builder: Builder, constants: Container[str] = ()) -> None:
        super().__init__(library, builder, constants)
        self.result_kind: Kind | None = None
        """What the first of several `return` statements gives."""

    def body(
        self, statements: Sequence[ast.Statement], show: Callable[[Typed], None] | None = None
    ) -> Task[Typed | None]:
        """Give the value that is returned, if any. `show` is given each bare expression."""
        statements, builder = without_exits(statements), self.builder
        variables, last = dict(self.variables), builder.block.last
        try:
            return (yield from self._statements(statements, show))
        except _ReturnsStruct:
            while builder.block.last is not last:
                builder.block.terminator.erase()
            self.builder, self.variables, self.carried = builder, variables, set()
            return (yield from self._statements(statements, show))

    def _statements(
        self, statements: Sequence[ast.Statement], show: Callable[[Typed], None] | None = None
    ) -> Task[Typed | None]:
        for statement in statements:
            if statement.blocks:
                yield from self._control(statement)
            elif statement.value is None:
                continue
            elif isinstance(statement, ast.Evaluation):
                found = yield from self._expression(statement.value)
                if show and isinstance(found, Typed):
                    show(found)
            elif isinstance(statement, ast.Assignment) and statement.name.text != RESULT:
                yield from self._assignment(statement)
            elif isinstance(statement.value, ast.Unset):
                kind = self.result_kind or TENSOR
                unset = [
                    self.builder.emit(toy.Unset(type=toy.UNRANKED)) for _ in range(kind.tensors)
                ]
                self.declare(RESULT, self.pack(kind, iter(unset)))
            else:
                given = yield from self._value(statement.value)
                self.builder.location = statement.location
                if isinstance(statement, ast.Declaration):
                    binding, value = statement.binding, self._bind(statement, given)
                    self.declare(binding.name.text, value, is_typed=bool(binding.struct))
                elif isinstance(statement, ast.Assignment):
                    self._set_result(given)
                elif isinstance(statement, ast.Unpacking):
                    self._unpack_into(statement, given)
                else:
                    return self._through(toy.JoinResults, given) if self.result_kind else given
        return None

    def print(self, value: Typed) -> None:
        for tensor in self.unpack(value):
            self.builder.insert(toy.Print(tensor))

    # Several `return` statements.

    def _set_result(self, given: Typed) -> None:
        if self.result_kind is None:
            self.result_kind = given.kind
            if given.kind is not TENSOR:
                raise _ReturnsStruct
        if why := self.result_kind.misfit(given.kind):
            raise ToyError(f"this differs from an earlier 'return': {why}", self.builder.location)
        self.variables[RESULT] = self._through(toy.SetResult, Typed(given.value, self.result_kind))

    def _through(self, kind: type[Operation], given: Typed) -> Typed:
        tensors = [self.builder.emit(kind(each, type=toy.UNRANKED)) for each in self.unpack(given)]
        return self.pack(given.kind, iter(tensors))

    # Blocks.

    def _control(self, statement: ast.Statement) -> Task[None]:
        names = assigned = [name for name in ast.assigned_in([statement]) if name in self.variables]
        if isinstance(statement, ast.Guard):  # The current block's own variables end with it.
            names = [name for name in assigned if name in self.carried or name == RESULT]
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
        if isinstance(statement, ast.If):
            results = yield from self._branch(statement, heads[0], names, assigned)
        elif isinstance(statement, ast.For):
            counting = Counting(self.builder, heads, statement.step)
            loop = self._stoppable_loop if statement.until else self._counted_loop
            results = yield from loop(statement, counting, names)
        else:
            results = yield from self._while_loop(statement, names)
        self._rebind(names, results)

    def _branch(
        self, branch: ast.If, holds: Value, names: list[str], assigned: list[str]
    ) -> Task[Sequence[Value]]:
        """Of the variables that are `assigned`, it hands on `names`."""
        initial, before = self._values_of(names), {name: self.variables[name] for name in assigned}
        op = empty_branch(self.builder, holds, types_of(initial))
        for statements, block in zip(branch.blocks, op.blocks, strict=True):
            self.variables |= before
            with self._inside(block, names, initial):
                if statements is branch.then:  # In the source, a guard's other side is no block.
                    self.carried = set(assigned)
                yield from self._rest_of_block(statements, op, names)
        return op.results

    def _while_loop(self, loop: ast.Statement, names: list[str]) -> Task[Sequence[Value]]:
        op, (written,) = self._empty_while(self._values_of(names)), loop.expressions
        with self._inside(op.before, names, op.carried):
            holds = self._truth((yield from self._value(written)), written)
            Builder(op.before, op.location).insert(scf.Condition(holds, op.carried))
        with self._inside(op.body, names, op.body.arguments):
            yield from self._rest_of_block(loop.blocks[0], op, names)
        return op.results

    def _counted_loop(
        self, loop: ast.For, counting: Counting, names: list[str]
    ) -> Task[Sequence[Value]]:
        initial, one = self._values_of(names), arith.index(self.builder, 1)
        types = types_of(initial)
        regions = [Region(Block([INDEX, *types]))]
        op = scf.For(counting.lower, counting.upper, one, initial, types=types, regions=regions)
        with self._inside(self.builder.insert(op).body, names, op.carried):
            self._declare_counted(loop, counting, op.induction_variable)
            yield from self._rest_of_block(loop.body, op, names)
        return op.results

    def _stoppable_loop(
        self, loop: ast.For, counting: Counting, names: list[str]
    ) -> Task[Sequence[Value]]:
        """An `scf.for` cannot end early, so this is an `scf.while` that carries its own count."""
        assert loop.until is not None
        op = self._empty_while([*self._values_of(names), counting.lower])
        with self._inside(op.before, names, op.carried):
            stopped = self._truth((yield from self._value(loop.until)), loop.until)
            emit = self.builder.emit
            has_more = emit(arith.CmpI(op.carried[-1], counting.upper, predicate="slt"))
            holds = emit(arith.Select(stopped, arith.constant(self.builder, False, I1), has_more))
            self.builder.insert(scf.Condition(holds, op.carried))
        with self._inside(op.body, names, op.body.arguments):
            position = op.body.arguments[-1]
            following = self.builder.emit(arith.AddI(position, arith.index(self.builder, 1)))
            self._declare_counted(loop, counting, position)
            yield from self._rest_of_block(loop.body, op, names, following)
        return op.results

    def _empty_while(self, initial: list[Value]) -> scf.While:
        types = types_of(initial)
        regions = [Region(Block(types)), Region(Block(types))]
        return self.builder.insert(scf.While(initial, types=types, regions=regions))

    def _declare_counted(self, loop: ast.For, counting: Counting, position: Value) -> None:
        number = self._emit(toy.FromIndex(counting.value_at(self.builder, position)))
        self.declare(loop.loop_variable.text, number)

    def _rest_of_block(
        self, statements: Sequence[ast.Statement], op: Operation, names: list[str], *more: Value
    ) -> Task[None]:
        yield from self._statements(statements)
        self.builder.location = op.location
        self.builder.insert(scf.Yield([*self._values_of(names), *more]))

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


class Counting:
    """A `range` as a count by ones from `lower` to `upper`, since `scf.for` cannot count down.

    With any other step it counts the iterations, and the k-th has the value `start + k * step`.
    """

    def __init__(self, builder: Builder, bounds: Sequence[Value], step: int) -> None:
        self.start = bounds[0] if len(bounds) == 2 else arith.index(builder, 0)
        self.lower, self.upper, self.step = self.start, bounds[-1], step
        if step != 1:
            self.lower = arith.index(builder, 0)
            low, high = bounds if step > 0 else reversed(bounds)
            self.upper = builder.emit(arith.SubI(high, low))
        if abs(step) != 1:
            rounded_up = builder.emit(arith.AddI(self.upper, arith.index(builder, abs(step) - 1)))
            self.upper = builder.emit(arith.DivSI(rounded_up, arith.index(builder, abs(step))))

    def value_at(self, builder: Builder, position: Value) -> Value:
        if self.step == 1:
            return position
        distance = builder.emit(arith.MulI(position, arith.index(builder, self.step)))
        return builder.emit(arith.AddI(self.start, distance))
