"""Random hand-written IR, against a model in Python."""

import random
from itertools import count, product

import pytest
from helpers import parse_ir, run_counting_allocations, run_ir, run_with_real_mlir, transformed

from toyc.driver.compilation import Compilation

T = "tensor<3xindex>"
HELPERS = f"""
func.func private @same(%t: {T}) -> {T} {{
  return %t : {T}
}}
func.func private @show(%t: {T}) {{
  affine.for %i = 0 to 3 {{
    %x = tensor.extract %t[%i] : {T}
    vector.print %x : index
  }}
  return
}}
"""


class TensorProgram:
    """Writes each statement as IR, and as a step that does the same to immutable tuples."""

    def __init__(self, seed):
        self.random, self.names, self.output = random.Random(seed), count(), []
        text, steps = self.block(["%start"], depth=0, length=14)
        numbers = "".join(f"%c{i} = arith.constant {i} : index\n" for i in range(10))
        self.text = f"""{HELPERS}
            func.func @main() {{
              {numbers}%b0 = arith.constant false\n%b1 = arith.constant true
              %w = shape.const_witness true
              %start = arith.constant dense<[1, 2, 3]> : {T}
              {text}return
            }}"""
        steps({"%start": (1, 2, 3)})

    def block(self, visible, depth, length):
        """Adds what it defines to `visible`."""
        parts = [self.statement(visible, depth) for _ in range(length)]
        return "".join(text + "\n" for text, _ in parts), lambda env: [s(env) for _, s in parts]

    def region(self, visible, depth, terminator):
        """Its step gives the two values that it yields."""
        text, steps = self.block(visible, depth + 1, self.random.randrange(4))
        a, b = self.random.choices(visible[-4:], k=2)
        return f"{{\n{text}{terminator} {a}, {b} : {T}, {T}\n}}", lambda env: (
            steps(env),
            env[a],
            env[b],
        )[1:]

    def statement(self, visible, depth):
        a, b = self.random.choice(visible[-3:]), self.random.choice(visible)
        new, other = f"%v{next(self.names)}", f"%v{next(self.names)}"
        i, x, flag = self.random.randrange(3), self.random.randrange(10), self.random.randrange(2)
        kinds = ["insert"] * 3 + ["show", "show", "view", "call", "select", "new"]
        kind = self.random.choice(kinds + ["if", "for", "assuming"] * (depth < 2))
        if kind == "show":
            return f"func.call @show({b}) : ({T}) -> ()", lambda env: self.output.extend(env[b])
        if kind in ("if", "for", "assuming"):
            text, values = getattr(self, f"_{kind}")(visible, depth, a, b, flag * (i + 1))
            visible += [new, other]
            return f"{new}, {other} = {text}", lambda env: env.update(
                zip((new, other), values(env), strict=True)
            )
        text, value = {
            "insert": (
                f"{new} = tensor.insert %c{x} into {a}[%c{i}] : {T}",
                lambda env: (*env[a][:i], x, *env[a][i + 1 :]),
            ),
            "view": (
                f"{other} = tensor.cast {a} : {T} to tensor<?xindex>\n"
                f"{new} = tensor.cast {other} : tensor<?xindex> to {T}",
                lambda env: env[a],
            ),
            "call": (f"{new} = func.call @same({a}) : ({T}) -> {T}", lambda env: env[a]),
            "select": (
                f"{new} = arith.select %b{flag}, {a}, {b} : {T}",
                lambda env: env[a if flag else b],
            ),
            "new": (
                f"{new} = tensor.from_elements %c{x}, %c{i}, %c{x} : {T}",
                lambda env: (x, i, x),
            ),
        }[kind]
        visible.append(new)
        return text, lambda env: env.update({new: value(env)})

    def _assuming(self, visible, depth, a, b, n):
        text, values = self.region(list(visible), depth, "shape.assuming_yield")
        return f"shape.assuming %w -> ({T}, {T}) {text}", values

    def _if(self, visible, depth, a, b, n):
        (yes, then), (no, otherwise) = (
            self.region(list(visible), depth, "scf.yield") for _ in "ab"
        )
        return f"scf.if %b{int(n > 0)} -> ({T}, {T}) {yes} else {no}", then if n else otherwise

    def _for(self, visible, depth, a, b, n):
        i, p, q = (f"%v{next(self.names)}" for _ in range(3))
        text, body = self.region([*visible, p, q], depth, "scf.yield")

        def values(env):
            carried = env[a], env[b]
            for _ in range(n):
                env[p], env[q] = carried
                carried = body(env)
            return carried

        heading = f"scf.for {i} = %c0 to %c{n} step %c1 iter_args({p} = {a}, {q} = {b})"
        return f"{heading} -> ({T}, {T}) {text}", values


@pytest.mark.parametrize("seed", range(30))
def test_tensors_stay_values_and_every_buffer_is_freed(seed, tmp_path):
    program = TensorProgram(seed)
    module, compilation = parse_ir(program.text), Compilation(optimise=seed % 2 == 1)
    compilation.lower(module, "llvm")
    done, made, freed = run_counting_allocations(
        compilation.machine_code(module, "standalone"), tmp_path
    )
    assert list(map(int, done.stdout.split())) == program.output
    assert made == freed


LAYOUTS = [
    "i floordiv 4, j floordiv 3, i mod 4, j mod 3",
    "i, j floordiv 32, j mod 32",
    "j mod 2, i, j floordiv 2",
    "j, i",
    "i + 2, 3 * j + 1",
    "(i * 64 + j) floordiv 7, (i * 64 + j) mod 7",
    "i ceildiv 3, (i + 2) mod 3, j",
    "i, j floordiv 8, (j mod 8) floordiv 2, j mod 2",
    "i, 3 - j mod 4, j floordiv 4",
]


def layout_program(layout, shape, rows, columns):
    """Fills a buffer in one function. Another measures it, and prints every element."""
    sizes = ", ".join(
        name for name, size in zip(("%rows", "%columns"), shape, strict=True) if size == "?"
    )
    return f"""
        !m = memref<{shape[0]}x{shape[1]}xindex, affine_map<(i, j) -> ({layout})>>
        func.func private @make(%rows: index, %columns: index) -> !m {{
          %m = memref.alloc({sizes}) : !m
          affine.for %i = 0 to %rows {{
            affine.for %j = 0 to %columns {{
              %x = affine.apply affine_map<(i, j) -> (i * 100 + j)>(%i, %j)
              affine.store %x, %m[%i, %j] : !m
            }}
          }}
          return %m : !m
        }}
        func.func private @show(%m: !m) {{
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          affine.for %axis = 0 to 2 {{
            %size = memref.dim %m, %axis : !m
            vector.print %size : index
          }}
          %rows = memref.dim %m, %c0 : !m
          %columns = memref.dim %m, %c1 : !m
          scf.for %i = %c0 to %rows step %c1 {{
            scf.for %j = %c0 to %columns step %c1 {{
              %x = memref.load %m[%i, %j] : !m
              vector.print %x : index
            }}
          }}
          return
        }}
        func.func @main() {{
          %rows = arith.constant {rows} : index
          %columns = arith.constant {columns} : index
          %m = call @make(%rows, %columns) : (index, index) -> !m
          call @show(%m) : (!m) -> ()
          memref.dealloc %m : !m
          return
        }}
    """


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_normalized_buffer_keeps_its_sizes_and_elements(layout):
    for rows, columns in [(5, 33), (0, 1)]:
        elements = [i * 100 + j for i, j in product(range(rows), range(columns))]
        for shape in product([rows, "?"], [columns, "?"]):
            text = transformed(layout_program(layout, shape, rows, columns), "normalize-memrefs")
            assert "xindex, #" not in text
            assert list(map(int, run_ir(text, optimise=False).split())) == [
                rows,
                columns,
                *elements,
            ]
    text = transformed(layout_program(layout, "??", 5, 33), "normalize-memrefs")
    assert run_with_real_mlir(text) == run_ir(text)
