"""Draws a program of any layer from a seed, and says what NumPy makes of it.

Each piece is written twice, in Toy and in Python. A statement is tried in Python as it is drawn,
and drawn again if that fails, so the generator needs no rules for shapes.
"""

import random
import re
from typing import NamedTuple

import numpy as np
import oracle
from helpers import literal

# On both sides of the edges of vectors and of tiles, and of the line between stores and globals.
SIZES = [1, 2, 2, 3, 3, 4, 5, 7, 8, 9, 12, 13, 15, 16, 17, 31, 32, 33, 65, 0]
SPECIAL = [np.nan, np.inf, -np.inf, -0.0, 0.25]
PRELUDE = """struct Pair { var left; var right; }
def same(x) { return x; }
def poke(x) { x[:1] = 7; return x; }
var SCALE = 1 + 1;
def first_above(a, limit) {
  for i in range(dim(a, 0)) { if max(a[i]) > limit { return a[i]; } }
  return a[0] * SCALE;
}
"""
FAULTS = (
    oracle.Unsuitable,
    ValueError,
    TypeError,
    IndexError,
    NameError,
    AttributeError,
    SyntaxError,
)


class Text(NamedTuple):
    toy: str
    python: str


def form(toy, python=None, /, *parts):
    """Fill both templates, of which the second is the same as the first unless it is given."""
    texts = [part if isinstance(part, Text) else Text(str(part), str(part)) for part in parts]
    return Text(
        toy.format(*(t.toy for t in texts)), (python or toy).format(*(t.python for t in texts))
    )


def listed(parts):
    return form(", ".join(["{}"] * len(parts)), None, *parts)


def number(value):
    return Text(f"({value})" if value < 0 else str(value), f"real({value})")


class Statement(NamedTuple):
    head: Text
    body: tuple | None = None
    otherwise: tuple = ()


def lines(statements, language, depth):
    pad, is_toy = "  " * depth, language == "toy"
    for head, body, otherwise in statements:
        yield (
            pad
            + getattr(head, language)
            + ((";" * is_toy) if body is None else (":", " {")[is_toy])
        )
        for block in () if body is None else (body, otherwise)[: 1 + bool(otherwise)]:
            if block is otherwise and otherwise:
                yield pad + ("else:", "} else {")[is_toy]
            yield from lines(block, language, depth + 1)
            yield from [pad + "  pass"] * (not is_toy)
        yield from [pad + "}"] * (is_toy and body is not None)


def execute(statements, variables):
    """Gives the variables afterwards, and what was printed. An `OutOfRange` ends that."""
    printed = []
    scope = {**vars(oracle), **variables, "print": printed.append}
    try:
        with np.errstate(all="ignore"):
            exec("\n".join(lines(statements, "python", 0)), scope)
    except oracle.OutOfRange as error:
        printed.append(error)
    except oracle.Returned:
        pass
    return {name: value for name, value in scope.items() if name[1:].isdigit()}, printed


class Program(NamedTuple):
    inputs: dict
    statements: tuple

    @property
    def source(self):
        body = "\n".join(lines(self.statements, "toy", 1))
        return f"{PRELUDE}def f({', '.join(self.inputs)}) {{\n{body}\n}}\n"

    def printed(self):
        return execute(self.statements, self.inputs)[1]

    def __str__(self):
        return self.source + "".join(
            f"# {k}, {v.shape} = {v.tolist()}\n" for k, v in self.inputs.items()
        )


def draw(seed):
    return Author(seed).program()


class Author:
    """A name's letter says what it is: x and v are variables, i and w count, and p is a pair."""

    may_return = True

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.pick = self.dice.choice
        self.names = 0
        self.variables = {}

    def program(self):
        full = [self.pick(SIZES) for _ in range(self.pick([1, 2, 2, 2, 3]))]
        if self.dice.random() < 0.3:
            full = [min(full[0], 33)] * min(len(full), 2)
        full = full[1:] if np.prod(full) > 3000 else full
        inputs = {f"x{i}": self.array(full, is_whole=not i) for i in range(self.pick([1, 2, 3]))}
        self.variables = dict(inputs)
        statements = self.block(self.dice.randint(2, 7), depth=0)
        for name in (
            self.dice.sample(self.tensors(), min(2, len(self.tensors()))) + self.tensors()[-1:]
        ):
            statements += (Statement(form("print({})", None, name)),)
        return Program(inputs, statements)

    def array(self, full, is_whole):
        shape = (
            full if is_whole else [self.pick([n, n, n, 1]) for n in full][self.pick([0, 0, 1, 3]) :]
        )
        numbers = np.random.default_rng(self.dice.getrandbits(32))
        array = numbers.integers(-4, 5, shape).astype(float)
        if self.dice.random() < 0.3:
            array = np.where(numbers.random(shape) < 0.05, numbers.choice(SPECIAL, shape), array)
        return np.asarray(array)

    def fresh(self, letter):
        self.names += 1
        return f"{letter}{self.names + 2}"

    def tensors(self, letters="xviw"):
        return [name for name in self.variables if name[0] in letters]

    # Statements.

    def block(self, length, depth):
        statements = ()
        for _ in range(length):
            for _ in range(20):
                before = self.variables
                try:
                    new = self.statement(depth)
                    after, printed = execute(new, before)
                except FAULTS:
                    self.variables = before
                    continue
                self.variables = before
                if not (printed and isinstance(printed[-1], Exception)):
                    heads = (each.head.toy for each in new if each.head.toy[:4] in ("var ", "Pair"))
                    declared = [n for h in heads for n in re.findall(r"[a-z]\d+", h.split("=")[0])]
                    self.variables = {
                        k: v for k, v in after.items() if k in before or k in declared
                    }
                elif (
                    depth or not new[-1].body or self.dice.random() > 0.1
                ):  # Else it may be ill-formed.
                    continue
                statements += new
                break
        return statements

    def statement(self, depth):
        kinds = (
            ["declare"] * 5
            + ["update"] * 3
            + ["assign", "assign", "alias", "shaped", "row", "columns", "print", "pair"]
            + ["augment", "augment", "masked", "field"]
        )
        kind = self.pick(kinds + ["for", "for", "if", "while"] * (depth < 2))
        if kind in ("for", "if", "while"):
            return self.control(kind, depth)
        new, old = self.fresh("v"), self.pick(self.tensors("xv"))
        if kind == "update":
            value = self.pick(
                [
                    self.scalar(1),
                    self.expression(2),
                    self.part(old),
                    form("({} + {})", None, self.part(old), self.part(old)),
                ]
            )
            text = form(
                "{0}[{1}] = {2}", "{0} = updated({0}, {2}, {1})", old, self.subscripts(old), value
            )
        elif kind in ("augment", "masked", "field"):
            text = getattr(self, kind)(old)
        elif kind == "assign":
            value = self.pick(
                [self.expression(2), form("({} - {})", None, old, self.expression(1))]
            )
            text = form(
                "{0} = {1}", "{0} = kept({0}, {1})" if depth else "{0} = real({1})", old, value
            )
        elif kind == "shaped":
            shape = np.shape(self.variables[self.pick(self.tensors())])
            sizes = listed(self.pick([shape[::-1] or (1,), (np.prod(shape, dtype=int),)]))
            text = form(
                "var {0}<{1}> = {2}", "{0} = declared({2}, {1})", new, sizes, self.expression(1)
            )
        elif kind == "print":
            text = form("print({})", None, self.expression(2))
        elif kind == "pair":
            text = self.pair()
        elif kind == "row":
            costly = form("var {0} = {1}", "{0} = {1}", new, self.inexact(self.expression(1)))
            fold = self.reduction(Text(new, new), ", axis=-1, keepdims=1")
            return Statement(costly), Statement(form("{0} = {0} - {1}", None, new, fold))
        elif kind == "columns":  # A slice of a value that a reduction reads whole.
            costly = form("var {0} = {1}", "{0} = {1}", new, self.inexact(self.expression(1)))
            fold = self.reduction(Text(new, new), ", axis=-1, keepdims=1")
            ends = self.pick([(":{}", "(None, {})"), ("{}:", "({}, None)")])
            columns = form(
                f"{{}}[:, {ends[0]}]", f"at({{}}, (None, None), {ends[1]})", new, self.position()
            )
            return Statement(costly), Statement(form("print({} - {})", None, columns, fold))
        else:
            value = self.expression(0 if kind == "alias" else self.pick([1, 2, 3]))
            text = form("var {0} = {1}", "{0} = real({1})", new, value)
        return (Statement(text),)

    def augment(self, name):
        sign, value = (
            self.pick("+-*"),
            self.pick([self.scalar(1), self.expression(1), self.part(name)]),
        )
        if self.dice.random() < 0.4:
            return form(
                f"{{0}} {sign}= {{1}}", f"{{0}} = kept({{0}}, {{0}} {sign} {{1}})", name, value
            )
        new = f"kept(at({{0}}, {{1}}), at({{0}}, {{1}}) {sign} {{2}})"
        python = f"{{0}} = updated({{0}}, {new}, {{1}})"
        return form(f"{{0}}[{{1}}] {sign}= {{2}}", python, name, self.subscripts(name), value)

    def masked(self, name):
        sign, new = self.pick([("", "b"), ("+", "a + b"), ("*", "a * b")])
        python = f"{{0}} = where_masked({{0}}, {{1}}, {{2}}, lambda a, b: {new})"
        return form(f"{{0}}[{{1}}] {sign}= {{2}}", python, name, self.mask(name), self.scalar(1))

    def field(self, name):
        pair = self.pick(self.tensors("p"))
        left, names = f"{pair}.left", (self.fresh("v"), self.fresh("v"))
        return self.pick([
            lambda: form("var {1}, {2} = {0}", "{1}, {2} = {0}.left, {0}.right", pair, *names),
            lambda: form(
                "{0}.right -= {1}", "{0} = pair({0}.left, kept({0}.right, {0}.right - {1}))",
                pair, name,
            ),
            lambda: form(
                "{0}.left[{1}] = {2}", "{0} = pair(updated({0}.left, {2}, {1}), {0}.right)",
                pair, self.subscripts(left), self.scalar(1),
            ),
        ])()  # fmt: skip

    def pair(self):
        if self.tensors("p") and self.dice.random() < 0.7:
            python = "{0} = pair(kept({0}.left, {0}.left + {1}), kept({0}.right, -{0}.right))"
            return form(
                "{0} = {{{0}.left + {1}, -{0}.right}}",
                python,
                self.pick(self.tensors("p")),
                self.expression(0),
            )
        fields = self.expression(1), self.expression(0)
        return form("Pair {} = {{{}, {}}}", "{} = pair({}, {})", self.fresh("p"), *fields)

    def control(self, kind, depth):
        outside = self.variables

        def body(**declared):
            self.variables = outside | declared
            return self.block(self.dice.randint(1, 3), depth + 1)

        if kind == "if":
            head = form("if {}", "if truth({})", self.condition())
            execute([Statement(head, ())], outside)
            return (Statement(head, body(), body() if self.dice.random() < 0.5 else ()),)
        start, counter = self.dice.randint(-1, 1), self.fresh(kind[0].replace("f", "i"))
        end = self.pick([number(self.dice.randint(0, 4)), self.size()])
        if kind == "for":
            step = self.pick([1, 1, 1, -1, 2, -3])
            ends = [number(start), form("{}", "size({})", end)][:: 1 if step > 0 else -1]
            python = "for {} in map(real, range(int({}), int({}), {}))"
            head = form("for {} in range({}, {}, {})", python, counter, *ends, step)
            exit = self.exit(outside | {counter: oracle.real(start)}, "break", "continue", "return")
            inner = body(**{counter: oracle.real(start)})
            place = self.dice.randint(0, len(inner))
            return (Statement(head, (*inner[:place], *exit, *inner[place:])),)
        exit = self.exit(outside, "break", "return")
        test = form(
            "{} < {} and {}",
            "{} < {} and truth({})",
            counter,
            end,
            self.pick([number(1), self.condition()]),
        )
        execute([Statement(form("if {}", None, test), ())], outside | {counter: -9.0})
        step = Statement(form("{0} = {0} + 1", None, counter))
        return (
            Statement(form("var {} = {}", "{} = real({})", counter, start)),
            Statement(
                form("while {}", None, test), (*body(**{counter: oracle.real(start)}), *exit, step)
            ),
        )

    def exit(self, variables, *words):
        """Often nothing, and otherwise a branch that leaves early."""
        self.variables, word = (
            variables,
            self.pick([*words[:-1] * 2, *words[-1:] * self.may_return]),
        )
        if self.dice.random() < 0.6:
            return ()
        statements = (Statement(Text(word, "leave()" if word == "return" else word)),)
        for _ in range(self.pick([1, 1, 2])):
            head = form("if {}", "if truth({})", self.condition())
            execute([Statement(head, ())], variables)
            statements = (Statement(head, statements),)
        return statements

    # Expressions.

    def name(self):
        if self.tensors("p") and self.dice.random() < 0.15:
            return f"{self.pick(self.tensors('p'))}.{self.pick(['left', 'right'])}"
        names = self.tensors()
        return self.pick([self.pick(names), self.pick(names[-2:])])

    def shape(self, name):
        return np.shape(eval(name, dict(self.variables)))

    def size(self):
        """The compiler knows the first form, traces the second, and must wait for the others."""
        name = self.name()
        axis = self.dice.randrange(len(self.shape(name)))
        known, traced = number(self.shape(name)[axis]), form("dim({}, {})", None, name, axis)
        return self.pick([known, traced, traced, form("({} * 1)", None, traced), form("(2 - 1)")])

    def position(self):
        """Counters are whole, and `+ 0` hides a number from the compiler."""
        counters = [Text(name, name) for name in self.tensors("iw")]
        base = self.pick([number(self.dice.randint(-3, 3)) for _ in range(2)] + counters * 2)
        return self.pick([base, base, form("({} + {})", None, base, number(self.pick([0, 1, -1])))])

    def subscripts(self, name):
        def one():
            start, end = (self.pick([self.position(), Text("", "None")]) for _ in range(2))
            trimmed = [
                Text("1:", "(1, None)"),
                Text(":-1", "(None, -1)"),
                Text(":", "(None, None)"),
            ]
            stepped = form("{}:{}:{}", "({}, {}, {})", start, end, self.pick([-1, -1, 2, -2, 3]))
            between = self.pick([form("{}:{}", "({}, {})", start, end), stepped])
            return self.pick([self.position(), between, self.pick(trimmed)])

        return listed([one() for _ in range(self.dice.randint(1, len(self.shape(name))))])

    def part(self, name):
        return form("{}[{}]", "at({}, {})", name, self.subscripts(name))

    def scalar(self, depth):
        name = self.name()
        element = listed([self.position() for _ in self.shape(name)])
        choices = [form("{}[{}]", "at({}, {})", name, element) if element.toy else Text(name, name)]
        return self.pick(
            [*choices, self.position(), self.reduction(self.expression(depth - 1), "")]
        )

    def condition(self):
        """Both sides are also tried alone, because Toy checks ranks in what does not run."""
        left, right = (
            form(
                f"({{}} {self.pick(['<', '>=', '!='])} {{}})", None, self.scalar(1), self.position()
            )
            for _ in range(2)
        )
        execute([Statement(form("truth({}), truth({})", None, left, right))], self.variables)
        both = form(f"({{}} {self.pick(['and', 'or'])} not {{}})", None, left, right)
        return self.pick([left, both, self.scalar(1)])

    def mask(self, name):
        """One that fits the leading axes of a variable."""
        whole = self.pick(
            [Text(name, name), form("max({}, axis=-1)", "reduce('max', {}, -1)", name)]
        )
        a, b = (form(f"({{}} {sign} {{}})", None, whole, self.position()) for sign in "><")
        return self.pick(
            [a, form("~{}", None, a), form(f"({{}} {self.pick('&|')} {{}})", None, a, b)]
        )

    def reduction(self, operand, keywords):
        """Adding 0 hides which of two zeros won a tie."""
        name = self.pick(["sum", "sum", "max", "min", "mean", "argmax", "argmin"])
        return form(
            f"({name}({{}}{keywords}) + 0)", f"(reduce('{name}', {{}}{keywords}) + 0)", operand
        )

    def inexact(self, operand):
        name = self.pick(
            ["exp", "log", "tanh", "sin"] * 2
            + ["tan", "arctan", "arcsin", "arccos", "log1p", "expm1"]
        )
        return form(
            f"floor({name}({{}}) * 8 + 0.37)", f"coarse(np.{name}({{}}) * 8 + 0.37)", operand
        )

    def arrangement(self, a, b):
        name, axis = self.name(), self.pick([0, 0, 1, -1])
        order = tuple(self.dice.sample(range(3), 3))
        rows, columns = (
            form("floor({}) % 3 - 1", "np.floor({}) % 3 - 1", x) for x in (b, self.name())
        )
        return self.pick([
            lambda: form(self.pick(["{}[None]", "{}[:, None]", "{}[None, :1, None]"]), None, a),
            lambda: form("transpose({}, axes={})", "np.transpose({}, {})", a, order),
            lambda: form("concatenate([{}, {}], axis={})", None, a, b, axis),
            lambda: form("concatenate(({0}, {1}, {0}))", None, a, self.part(name)),
            lambda: form(self.pick(["cumsum({})", "cumsum({}, axis={})"]), None, a, axis),
            lambda: form("{}[{}]", "select({}, {})", name, self.mask(name)),
            lambda: form("{}[{}, {}]", "gather({}, {}, {})", a, rows, columns),
            lambda: form("(clip({}, -1, {}) + 0)", "real(np.clip({}, -1, {}) + 0)", a, b),
            lambda: form("(eye({}) * {})", "real(np.eye(size({})) * {})", self.size(), a),
            lambda: form("(ones({}) * {})", "real(np.ones(size({})) * {})", self.size(), a),
            lambda: form("first_above({}, {})", None, a, self.position()),
            lambda: form("({} ** 2 * SCALE)", "real({} ** 2 * SCALE)", a),
        ])()  # fmt: skip

    def expression(self, depth):
        if depth <= 0:
            return form("{}", None, self.name())
        a, b = self.expression(depth - 1), self.expression(self.dice.randrange(depth))
        kind = self.pick(
            ["binary"] * 5
            + ["reduce"] * 3
            + ["part"] * 3
            + ["product"] * 2
            + ["unary"] * 3
            + ["arrange"] * 8
            + list(range(11))
        )
        if kind == "binary":
            symbol = self.pick(
                ["+", "+", "-", "-", "*", "*", "/", "%", "//", "<", ">=", "==", "!="]
            )
            b = self.pick([b, b, b, number(self.pick([2, 0.5, 0, -1, 1e308]))])
            return form(f"({{}} {symbol} {{}})", f"real({{}} {symbol} {{}})", a, b)
        if kind == "arrange":
            return self.arrangement(a, b)
        if kind == "reduce":
            axis = self.pick(
                ["", ", axis=0", ", axis=0", ", axis=-1", ", axis=-1", ", axis=1", ", axis=(0, -1)"]
            )
            return self.reduction(a, f"{axis}, keepdims={self.pick([0, 1])}")
        if kind == "part":
            return form("{}[{}]", "at({}, {})", a, self.subscripts(self.name()))
        if kind == "product":
            turned = form("transpose({})", "np.transpose({})", a)
            return form(
                "({} @ {} + 0)",
                "(matmul({}, {}) + 0)",
                *self.pick([(a, b), (turned, b), (b, turned)]),
            )
        if kind == "unary":
            name = self.pick(["transpose"] * 4 + ["abs", "sqrt", "floor", "ceil", "round", "sign"])
            return self.pick(
                [form(f"{name}({{}})", f"np.{name}({{}})", a)] * 3
                + [form(self.pick(["(-{})", "same({})", "poke({})"]), None, a)]
            )
        extreme, numbers = self.pick(["maximum", "minimum"]), self.array([self.pick([3, 17])], True)
        return [
            lambda: form(
                f"({extreme}({{}}, {{}}) + 0)", f"real(np.{extreme}({{}}, {{}}) + 0)", a, b
            ),
            lambda: form("where({0}, {1}, -{0})", "real(np.where({0}, {1}, -{0}))", a, b),
            lambda: form("reshape({}, {}, -1)", "reshaped({}, {}, -1)", a, self.size()),
            lambda: form("(zeros({}, {}) + {})", None, self.size(), self.size(), a),
            lambda: form("(arange({}) * {})", None, self.size(), a),
            lambda: form("[{}, {}]", "real([{}, {}])", a, b),
            lambda: form("{}[floor({}) % 3 - 1]", "gather({}, np.floor({}) % 3 - 1)", a, b),
            lambda: form(
                "floor(random(3, {}, {}) * 8)",
                "np.floor(random(3, {}, {}) * 8)",
                self.size(),
                self.size(),
            ),
            lambda: form("{}", "real({})", literal(np.nan_to_num(numbers, posinf=5, neginf=-5))),
            lambda: self.inexact(a),
            lambda: self.scalar(depth),
        ][kind]()
