"""Type constraints, fields and bases that several dialects share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, cast

from toyc.ir import Block, Operation, Value, types_of
from toyc.ir.attributes import Array, Dictionary
from toyc.ir.effects import NO_EFFECTS, UNKNOWN_EFFECTS, Effects
from toyc.ir.fields import Constraint, Field, Operand, Operands
from toyc.ir.interfaces import KeepsShape, RegionBranch, ViewLike
from toyc.ir.properties import Int, Ints
from toyc.ir.types import (
    I1,
    INDEX,
    Attribute,
    FloatType,
    IntegerType,
    MemRefType,
    ScalarType,
    TensorType,
    Type,
    VectorType,
    comma_separated,
)
from toyc.support.diagnostics import count

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


def _made_of(kind: type[Type], description: str) -> Constraint:
    return Constraint(
        description,
        lambda type: isinstance(type.element, kind) and not isinstance(type, MemRefType),
    )


FLOATS = _made_of(FloatType, "floats")
INTEGERS = _made_of(IntegerType, "integers")
NUMBERS = _made_of(ScalarType, "numbers")
AN_INDEX = Constraint.exactly(INDEX)
A_BOOLEAN = Constraint.exactly(I1)
A_SCALAR = Constraint.of(ScalarType, "a scalar")
AN_ELEMENT = Constraint("a scalar", lambda type: type.element is type)
"""Unlike `A_SCALAR` it takes a plug-in's type too, of which there can be tensors."""
AN_INTEGER = Constraint.of(IntegerType, "an integer")
A_TENSOR = Constraint.of(TensorType, "a tensor")
A_MEMREF = Constraint.of(MemRefType, "a memref")
A_VECTOR = Constraint.of(VectorType, "a vector")

DYNAMIC = -(1 << 63)  # Stands for an operand in a list of constants.

_ALIGNMENTS = {0, *(1 << power for power in range(17))}

FLOAT_PREDICATES = (
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
    "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true",
)  # fmt: skip
INTEGER_PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")


def verify_subscripts(op: Operation, container: Value, subscripts: int) -> None:
    if not container.type.ranked or container.type.rank != subscripts:
        op.fail(f"has {count(subscripts, 'subscript')} for {container.type}")


def verify_element(op: Operation, container: Value, element: Type) -> None:
    op.require(element == container.type.element, f"mixes {element} with {container.type}")


def verify_sizes(op: Operation, types: Sequence[Type], sizes: Sequence[Value]) -> None:
    unknown = sum(len(type.unknown_axes) for type in types)
    op.require(all(type.ranked for type in types), "needs a type with a known rank")
    op.require(len(sizes) == unknown, f"needs {count(unknown, 'size')}, one for each '?'")


def effects_of_body(body: Block) -> Effects:
    """For an operation that stands for loops, and so may be removed only if its body may."""
    is_pure = all(op.effects == NO_EFFECTS for top in body for op in top.walk())
    return NO_EFFECTS if is_pure else UNKNOWN_EFFECTS


class Uniform(Operation, pure=True, elementwise=True):
    """An element-wise operation whose operands and result have one type."""

    def infer(self) -> Type:
        return self.operands[0].type

    def verify(self) -> None:
        self.require(len(set(types_of(self.operands))) == 1, "needs operands of one type")


class Comparison(Uniform):
    def infer(self) -> Type:
        return self.operands[0].type.with_element(I1)


class Selection(Operation, pure=True, elementwise=True):
    condition = Operand(Constraint("i1", lambda type: type.element == I1))
    if_true = Operand()
    if_false = Operand()

    def infer(self) -> Type:
        return self.if_true.type

    def verify(self) -> None:
        self.require(self.if_true.type == self.if_false.type, "needs two choices of one type")
        fits = self.condition.type in (I1, self.if_true.type.with_element(I1))
        self.require(fits, "needs a condition that is i1, or has the shape of the choices")


class Conversion(Operation, pure=True, elementwise=True):
    """Converts each element from one scalar type to another."""

    syntax = " $input attr-dict : type($input) to type(results)"
    converts: ClassVar[tuple[type[ScalarType], str, type[ScalarType]]] = (
        ScalarType,
        "",
        ScalarType,
    )
    """The kind of the input, how its width compares (if that matters), the kind of the result."""

    input = Operand(NUMBERS)

    def allows(self, source: ScalarType, target: ScalarType) -> bool:
        takes, relation, gives = self.converts
        actual = "<" if source.width < target.width else ">" if source.width > target.width else "="
        kinds_fit = isinstance(source, takes) and isinstance(target, gives)
        return kinds_fit and relation in ("", actual) and INDEX not in (source, target)

    def verify(self) -> None:
        source, target = self.input.type, self.result.type
        fits = (
            isinstance(source.element, ScalarType)
            and isinstance(target.element, ScalarType)
            and source.with_element(target.element) == target
            and self.allows(source.element, target.element)
        )
        self.require(fits, f"cannot convert {source} to {target}")


class View(ViewLike, pure=True):
    """Gives the elements of `source`, in the same order, under another type."""

    source = Operand()

    def verify(self) -> None:
        source, target = self.source.type, self.result.type
        counts = {source.count, target.count} - {None}
        fits = type(source) is type(target) and source.element == target.element and len(counts) < 2
        self.require(fits, f"cannot turn {source} into {target}")


class Cast(View, KeepsShape):
    """Adds or forgets knowledge of sizes."""

    syntax = " $source attr-dict : type($source) to type(results)"

    def verify(self) -> None:
        super().verify()
        self.require(self.source.type.could_be(self.result.type), "has sizes that differ")


class Reshape(View):
    """Takes the new sizes from the elements of `shape`."""

    syntax = " $source($shape) attr-dict : signature($source $shape)"

    shape = Operand()

    def verify(self) -> None:
        super().verify()
        shape, result = self.shape.type, self.result.type
        is_list = type(shape) is type(result) and shape.rank == 1
        self.require(is_list and isinstance(shape.element, IntegerType), "needs a list of sizes")
        self.require(not result.ranked or shape.count == result.rank, "needs a size for each axis")


class Dim(Operation, pure=True, gives=INDEX):
    """The size of one axis."""

    syntax = " attr-dict $source, $axis : type($source)"

    source = Operand()
    axis = Operand(AN_INDEX)

    def verify(self) -> None:
        self.require(
            self.source.type.rank or not self.source.type.ranked, "needs an axis to measure"
        )

    @property
    def hint(self) -> str:
        return "dim"


class Loop(RegionBranch, result_count=None):
    """A loop. Its block takes the induction variable, which counts, and then the carried values.

    In SSA form nothing can be assigned twice. So a variable that a loop changes is *carried*: it
    starts as one of `initial`, each iteration yields its next value, and the last is a result.
    """

    if TYPE_CHECKING:
        body: Any
        initial: Operands

    @property
    def induction_variable(self) -> Value:
        return self.regions[0].blocks[0].arguments[0]

    @property
    def carried(self) -> list[Value]:
        return self.regions[0].blocks[0].arguments[1:]

    def targets_of(self, source: Operation) -> list[Sequence[Value]]:
        """An initial value becomes a result if the loop never runs."""
        return [self.carried, self.results]

    def arguments_of(self, body: str) -> Sequence[Type]:
        return INDEX, *types_of(self.initial)

    def verify(self) -> None:
        block: Block = self.body
        types = types_of(self.initial)
        fits = block.arguments and types == types_of(self.carried) == types_of(self.results)
        self.require(
            fits, "needs an induction variable, and an argument and a result for each initial value"
        )


class InductionVariable(Field):
    """The `%i` that a loop defines."""

    def print(self, op: Loop, printer: Printer) -> str:
        return printer.value(op.induction_variable)

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.arguments.append(parser.argument(INDEX))


class InductionVariables(Field):
    """The `(%i, %j)` that a parallel nest defines."""

    def print(self, op: Operation, printer: Printer) -> str:
        return f"({printer.values(op.blocks[0].arguments)})"

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.arguments += parser.enclosed("(", lambda: parser.argument(INDEX), ")")


class IterArgs(Operands):
    """`iter_args(%carried = %initial) -> (f64)`"""

    def comes_next(self, parser: Parser) -> bool:
        return parser.sees("iter_args")

    def print(self, op: Any, printer: Printer) -> str:
        return f"iter_args{self.bindings(op, printer)} -> ({comma_separated(types_of(op.results))})"

    def bindings(self, op: Loop, printer: Printer) -> str:
        pairs = zip(op.carried, self.values(op), strict=True)
        return f"({comma_separated(f'{printer.value(a)} = {printer.value(b)}' for a, b in pairs)})"

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect("iter_args")
        initial = self.parse_bindings(draft, parser)
        parser.expect("->")
        start, draft.types = parser.location(), parser.result_types()
        if len(draft.types) != len(initial):
            parser.fail(f"expected {count(len(initial), 'type')}", start)
        for argument, value, type in zip(draft.arguments[1:], initial, draft.types, strict=True):
            argument.set_type(type)
            parser.confirm(value, type, start)

    def parse_bindings(self, draft: Draft, parser: Parser) -> list[Value]:
        def binding() -> Value:
            draft.arguments.append(parser.argument(INDEX))
            parser.expect("=")
            return parser.value()

        draft.operands[self.name] = parser.enclosed("(", binding, ")")
        return draft.operands[self.name]


class Alignment(Int):
    """In bytes. Without one, the type's own applies."""

    def __init__(self) -> None:
        super().__init__(default=0)

    def accepts(self, attribute: Attribute) -> bool:
        return super().accepts(attribute) and getattr(attribute, "value", 0) in _ALIGNMENTS


class Results(Field):
    """`(f64, index)`, where a single type may go without the parentheses."""

    def present(self, op: Operation) -> bool:
        return bool(op.results)

    def print(self, op: Operation, printer: Printer) -> str:
        return f"({comma_separated(types_of(op.results))})"

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.types = parser.result_types()


class Mixed(Ints):
    """`[2, %n]`: constants, with a mark where the next of some operands belongs."""

    def __init__(self, operands: str, brackets: str = "[]") -> None:
        super().__init__()
        self.operands = operands
        self.opening, self.closing = brackets[0], brackets[1]

    @staticmethod
    def of(op: Operation, name: str) -> list[int | Value]:
        return cast(Mixed, op.fields[name]).mixed(op)

    def give(self, op: Operation, given: Sequence[Any]) -> None:
        """Any values among the numbers become the operands."""
        numbers = [DYNAMIC if isinstance(each, Value) else each for each in given]
        super().give(op, numbers)
        if values := [each for each in given if isinstance(each, Value)]:
            groups = {name: op.fields[name].values(op) for name in op.operand_groups}  # type: ignore[attr-defined]
            groups[self.operands] = values
            if op.segmented:
                op.regroup(*groups.values())
            else:
                op.set_operands([value for group in groups.values() for value in group])

    def mixed(self, op: Operation) -> list[int | Value]:
        values = iter(getattr(op, self.operands))
        return [next(values) if n == DYNAMIC else n for n in self.__get__(op, type(op))]

    def print(self, op: Operation, printer: Printer) -> str:
        items = (n if isinstance(n, int) else printer.value(n) for n in self.mixed(op))
        return f"{self.opening}{comma_separated(items)}{self.closing}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        def item() -> int | Value:
            return parser.value() if parser.sees("%") else parser.integer()

        items = parser.enclosed(self.opening, item, self.closing)
        constants, draft.operands[self.operands] = separate(items)
        draft.attributes[self.name] = self.wrap(constants)

    def verify(self, op: Operation) -> None:
        super().verify(op)
        marks = list(self.__get__(op, type(op))).count(DYNAMIC)
        op.require(marks == len(getattr(op, self.operands)), f"has an invalid '{self.name}'")


def separate(items: Sequence[int | Value]) -> tuple[list[int], list[Value]]:
    constants = [item if isinstance(item, int) else DYNAMIC for item in items]
    return constants, [item for item in items if isinstance(item, Value)]


class Shuffling(Operation, pure=True):
    """Picks lanes from two vectors laid end to end."""

    first = Operand(A_VECTOR)
    second = Operand(A_VECTOR)
    mask = Ints()

    def infer(self) -> Type:
        return VectorType([len(self.mask)], self.first.type.element)

    def verify(self) -> None:
        self.require(self.first.type == self.second.type, "needs two vectors of one type")
        self.verify_mask(2 * (self.first.type.count or 0))

    def verify_mask(self, lanes: int) -> None:
        fits = self.mask and all(-1 <= lane < lanes for lane in self.mask)
        self.require(fits, "has a mask that names no lane, or one that does not exist")


def parse_traits(draft: Draft, parser: Parser, iterators: Mapping[str, Attribute]) -> None:
    """`{indexing_maps = [...], iterator_types = ["parallel", ...]}`, for linalg and vector."""
    start, traits = parser.location(), parser.attribute()
    if not isinstance(traits, Dictionary):
        parser.fail("expected a dictionary with 'indexing_maps' and 'iterator_types'", start)
    draft.attributes.update(traits.entries)
    if isinstance(listed := traits.entries.get("iterator_types"), Array):
        named = (iterators.get(getattr(each, "value", ""), each) for each in listed.items)
        draft.attributes["iterator_types"] = Array(named)
