"""A front end for a little of Python: `@jit` compiles a function of numbers and arrays."""

import ast
import inspect
import textwrap

import toyc
from toyc import extend
from toyc.extend import arith, memref

INT, FLOAT, BOOL = map(extend.parse_type, ("index", "f64", "i1"))
TYPES = {int: INT, float: FLOAT, list[float]: extend.parse_type("memref<?xf64>")}

# Each operator has an operation or a predicate for integers, and one for floats.
ARITHMETIC = {
    ast.Add: (arith.AddI, arith.AddF),
    ast.Sub: (arith.SubI, arith.SubF),
    ast.Mult: (arith.MulI, arith.MulF),
    ast.Div: (None, arith.DivF),
    ast.FloorDiv: (arith.FloorDivSI, None),
}
COMPARISONS = {
    ast.Eq: ("eq", "oeq"), ast.NotEq: ("ne", "une"), ast.Lt: ("slt", "olt"),
    ast.LtE: ("sle", "ole"), ast.Gt: ("sgt", "ogt"), ast.GtE: ("sge", "oge"),
}  # fmt: skip


class Translator(ast.NodeVisitor):
    """Adds the IR for some statements to one block. `variables` has each one's latest value."""

    def __init__(self, builder, variables, file):
        self.builder, self.variables, self.file = builder, dict(variables), file

    def inside(self, builder, names=(), values=()):
        """The translator for a nested block, in which some variables have other values."""
        variables = self.variables | dict(zip(names, values, strict=True))
        return type(self)(builder, variables, self.file)

    def run(self, statements, names=()):
        """Translate statements, and give the values that some variables then have."""
        for statement in statements:
            self.visit(statement)
        return [self.variables[name] for name in names]

    def changed_by(self, node):
        """The variables that a statement may assign, of those that exist before it."""
        stores = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        assigned = {each.id for each in stores if isinstance(each.ctx, ast.Store)}
        return [name for name in self.variables if name in assigned]

    def visit(self, node):
        outer = self.builder.location
        self.builder.location = extend.location(self.file, node.lineno, node.col_offset + 1)
        value = super().visit(node)
        self.builder.location = outer
        return value

    def require(self, holds, message):
        if not holds:
            raise toyc.ToyError(message, self.builder.location)

    def generic_visit(self, node):
        self.require(False, f"'{type(node).__name__}' is not supported here")

    def typed(self, node, type):
        value = self.visit(node)
        self.require(value.type == type, f"this needs {type}, not {value.type}")
        return value

    # Statements.

    def visit_Assign(self, node):
        for target in node.targets[1:]:
            self.generic_visit(target)
        self.assign(node.targets[0], self.visit(node.value))

    def visit_AugAssign(self, node):
        self.assign(node.target, self.arithmetic(node.op, node.target, node.value))

    def assign(self, target, value):
        if isinstance(target, ast.Subscript):
            self.builder.insert(memref.Store(self.as_float(value), *self.element(target)))
        else:
            self.require(isinstance(target, ast.Name), "only a name or an element can be assigned")
            old = self.variables.get(target.id, value)
            self.require(old.type == value.type, f"'{target.id}' must keep its type, {old.type}")
            self.variables[target.id] = value

    def visit_If(self, node):
        names = self.changed_by(node)
        values = extend.add_if(
            self.builder,
            self.typed(node.test, BOOL),
            lambda builder: self.inside(builder).run(node.body, names),
            lambda builder: self.inside(builder).run(node.orelse, names),
        )
        self.variables.update(zip(names, values, strict=True))

    def visit_While(self, node):
        self.require(not node.orelse, "a loop cannot have 'else'")
        names = self.changed_by(node)
        values = extend.add_while(
            self.builder,
            lambda builder, *now: self.inside(builder, names, now).typed(node.test, BOOL),
            lambda builder, *now: self.inside(builder, names, now).run(node.body, names),
            [self.variables[name] for name in names],
        )
        self.variables.update(zip(names, values, strict=True))

    def visit_For(self, node):
        match node:
            case ast.For(ast.Name(i), ast.Call(ast.Name("range"), [*ends], []), _, []):
                self.require(len(ends) in (1, 2), "'range' takes an end, or a start and an end")
                self.require(i not in self.variables, f"'{i}' is a variable already")
            case _:
                self.require(False, "a loop must be 'for i in range(...):'")
        lower, upper = [0, *(self.typed(each, INT) for each in ends)][-2:]
        names = self.changed_by(node)
        values = extend.add_for(
            self.builder,
            lower,
            upper,
            lambda builder, *now: self.inside(builder, [i, *names], now).run(node.body, names),
            [self.variables[name] for name in names],
        )
        self.variables.update(zip(names, values, strict=True))

    # Expressions. Each gives its value.

    def visit_Constant(self, node):
        self.require(type(node.value) in (int, float), "a constant must be a number")
        return extend.constant(self.builder, node.value, TYPES[type(node.value)])

    def visit_Name(self, node):
        self.require(node.id in self.variables, f"'{node.id}' is not defined in this block")
        return self.variables[node.id]

    def visit_Subscript(self, node):
        return self.builder.emit(memref.Load(*self.element(node)))

    def element(self, node):
        return self.typed(node.value, TYPES[list[float]]), [self.typed(node.slice, INT)]

    def visit_Call(self, node):
        match node:
            case ast.Call(ast.Name("len"), [array], []):
                axis = extend.constant(self.builder, 0, INT)
                return self.builder.emit(memref.Dim(self.typed(array, TYPES[list[float]]), axis))
        return self.generic_visit(node)

    def visit_BinOp(self, node):
        return self.arithmetic(node.op, node.left, node.right)

    def arithmetic(self, operator, left, right):
        on_ints, on_floats = ARITHMETIC.get(type(operator), (None, None))
        a, b = self.visit(left), self.visit(right)
        if on_ints and a.type == b.type == INT:
            return self.builder.emit(on_ints(a, b))
        self.require(on_floats, f"'{type(operator).__name__}' is not supported here")
        return self.builder.emit(on_floats(self.as_float(a), self.as_float(b)))

    def visit_Compare(self, node):
        self.require(len(node.ops) == 1, "comparisons do not chain")
        on_ints, on_floats = COMPARISONS.get(type(node.ops[0])) or self.generic_visit(node.ops[0])
        a, b = self.visit(node.left), self.visit(node.comparators[0])
        if a.type == b.type == INT:
            return self.builder.emit(arith.CmpI(a, b, predicate=on_ints))
        a, b = self.as_float(a), self.as_float(b)
        return self.builder.emit(arith.CmpF(a, b, predicate=on_floats))

    def as_float(self, value):
        self.require(value.type in (INT, FLOAT), f"this needs a number, not {value.type}")
        if value.type == FLOAT:
            return value
        whole = self.builder.emit(arith.IndexCast(value, type=extend.parse_type("i64")))
        return self.builder.emit(arith.SIToFP(whole, type=FLOAT))


def translate(function, translator=Translator):
    """A module with the function in it. Its parameters are `int`, `float` or `list[float]`."""
    lines, first_line = inspect.getsourcelines(function)
    tree = ast.parse(textwrap.dedent("".join(lines)))
    (definition,) = ast.increment_lineno(tree, first_line - 1).body
    parameters = inspect.signature(function).parameters

    def fill(builder, *arguments):
        variables = dict(zip(parameters, arguments, strict=True))
        block = translator(builder, variables, function.__code__.co_filename)
        match definition.body:
            case [*statements, ast.Return(result)] if result:
                block.run(statements)
                return block.visit(result)
        return block.run(definition.body)

    module, types = extend.new_module(), [TYPES[each.annotation] for each in parameters.values()]
    extend.add_function(module, function.__name__, types, fill)
    return module


def jit(function, translator=Translator):
    return getattr(toyc.compile(translate(function, translator)), function.__name__)
