"""Compute a block of results at once, where a reduction reads each element for many of them.

    for i:  for j:  out[i, j] = tail(for k: accumulate a[i, k] * b[k, j])

becomes

    packed = a copy of b with the layout (k, j) -> (j floordiv 8, k, j mod 8)
    for each tile of the result:
      for each stretch of k, and each 6 rows of the tile:
        strip = a copy of that part of a
        for each panel of 8 columns:  for j in the panel:
          six accumulators = for k in the stretch: accumulate strip[0 to 5, k] * packed[k, j]
      for i, j in the tile:  out[i, j] = tail(accumulated[i, j])

Once the loop over a panel is vectorised, the accumulators fill the registers: a row of the panel is
loaded once for six rows of `a`. The strip stays in the nearest cache, and the tile's panels in the
next. The last panel and strip are computed in full and partly ignored, so edges need no code.

A matrix product has this form, and so has a table of distances. It fires on a short reduction with
one accumulator, where no load moves with both `i` and `j`.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.context import Context
from toyc.dialects import affine, arith, memref
from toyc.ir.affine_map import AffineMap, Input, combine
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.ir.types import F64
from toyc.transforms import nests
from toyc.transforms.combiner import combiners
from toyc.transforms.nests import INDEPENDENT, Loop
from toyc.transforms.terms import Term, Termlike, greatest, is_transparent, least, terms_of

OPTIONS = nests.VECTOR_SIZE

BLOCK_ROWS = 6
TILE_ROWS = 16 * BLOCK_ROWS
TILE_COLUMNS = 128
STRETCH = 256
PADDING = 8
PACKING_BAND = 16
MAX_OPERATIONS = 8


def run(module: Module, context: Context) -> None:
    for root in nests.outermost_loops(module):
        loops = nests.spine(root)
        if len(loops) == 3 and _is_product(*loops):
            # Three quarters of the registers accumulate: 6 x 2 of 16, or 6 x 4 of 32.
            processor = context.processor()
            panel = processor.lanes * (processor.registers * 3 // 4 // BLOCK_ROWS)
            block = f"{BLOCK_ROWS} x {panel}"
            context.remark(loops[2], f"packed an operand, to compute {block} results at a time")
            _Product(loops, panel).tile()


def _is_product(rows: affine.For, columns: affine.For, fold: affine.For) -> bool:
    loads = fold.find(affine.Load)
    sides = {(nests.moves(op, rows), nests.moves(op, columns)) for op in loads}
    return (
        nests.is_independent(rows)
        and nests.is_independent(columns)
        and sides == {(True, False), (False, True)}
        and all(op.result.type == F64 for op in loads)
        and len(combiners(fold) or ()) == 1
        and len(_work_of(fold)) <= MAX_OPERATIONS
        and not nests.inner_loops(fold)
        and not fold.find(memref.Load)
        and all(store.holder is columns for store in rows.find(affine.Store))
        and _reads_no_more(fold, rows)
        and nests.can_be_reordered(rows)
        and not nests.is_small([rows, columns, fold])
    )


def _reads_no_more(fold: affine.For, root: affine.For) -> bool:
    """Whether it uses nothing that the loops around it load, which padding would put astray."""
    used = {value.owner for op in fold.walk() for value in op.operands}
    return used.isdisjoint(set(_work_of(root)) - set(fold.walk()))


def _work_of(loop: affine.For) -> list[Operation]:
    return [
        op for op in loop.walk() if not isinstance(op, arith.Constant) and not is_transparent(op)
    ]


class _Product:
    def __init__(self, loops: list[affine.For], panel: int) -> None:
        self.root, self.columns, self.fold = loops
        self.height, self.width, self.depth = map(nests.extent_of, loops)
        self.panel = panel
        self.builder = Builder(self.root.block, self.fold.location, self.root)
        loads = self.fold.find(affine.Load)
        self.packed = {op: self._pack(op) for op in loads if nests.moves(op, self.columns)}
        self.strips = {
            op: nests.scratch(self.root, [BLOCK_ROWS, STRETCH + PADDING], F64)
            for op in loads
            if op not in self.packed
        }

    def _read(
        self, builder: Builder, load: affine.Load, i: Termlike, j: Termlike, k: Termlike
    ) -> Value:
        at = {self.root.counter: i, self.columns.counter: j, self.fold.counter: k}
        return nests.load(
            builder, load.buffer, *(each.replaced(at) for each in terms_of(load.subscripts))
        )

    def _pack(self, load: affine.Load) -> Value:
        k, j, panels = Input(0), Input(1), self.width.ceildiv(self.panel)
        layout = AffineMap(
            2, 0, [combine("floordiv", j, self.panel), k, combine("mod", j, self.panel)]
        )
        # An odd number of stretches keeps a tile's panels from competing for places in the cache.
        odd = (self.depth - STRETCH).ceildiv(2 * STRETCH) * (2 * STRETCH) + STRETCH
        sizes = [least(self.builder, odd, self.depth * 2), panels * self.panel]
        packed = nests.temporary(self.root, sizes, F64, layout)
        task, (band, panel) = nests.tasks(self.builder, [self.depth.ceildiv(PACKING_BAND), panels])
        top, left = band * PACKING_BAND, panel * self.panel
        row = Loop(task.inside, top, top + PACKING_BAND, self.depth)
        column = Loop(row.inside, 0, self.panel, self.width - left, marks=INDEPENDENT)
        element = self._read(column.inside, load, 0, left + column.at, row.at)
        nests.store(column.inside, element, packed, row.at, left + column.at)
        padding = Loop(row.inside, self.width, left + self.panel)
        zero = arith.constant(padding.inside, 0)
        nests.store(padding.inside, zero, packed, row.at, padding.at)
        return packed

    def tile(self) -> None:
        totals = nests.scratch(self.root, [TILE_ROWS, TILE_COLUMNS], self.fold.result.type)
        counts = self.height.ceildiv(TILE_ROWS), self.width.ceildiv(TILE_COLUMNS)
        task, (down, across) = nests.tasks(self.builder, counts)
        top, left = down * TILE_ROWS, across * TILE_COLUMNS

        # There is always a first stretch, even if it is empty, and it starts the accumulators.
        depth = greatest(Builder.before(task.op), 1, self.depth)
        stretch = Loop(task.inside, 0, depth, step=STRETCH)
        block = Loop(stretch.inside, 0, TILE_ROWS, self.height - top, step=BLOCK_ROWS)
        self._fill_strips(block.inside, top + block.at, stretch.at)
        panels = (self.width - left).ceildiv(self.panel)
        panel = Loop(block.inside, 0, TILE_COLUMNS // self.panel, panels)
        j = Loop(panel.inside, 0, self.panel, marks=INDEPENDENT)
        places = [(block.at + n, panel.at * self.panel + j.at) for n in range(BLOCK_ROWS)]
        parts = self._block(j.inside, top + block.at, left + places[0][1], stretch.at)
        (start,) = nests.copy_slice(j.inside, self.root, self.fold.initial, {})
        (combiner,) = combiners(self.fold) or []
        for place, part in zip(places, parts, strict=True):
            so_far = nests.resumed(
                j.inside, stretch, 0, start, nests.load(j.inside, totals, *place)
            )
            nests.store(j.inside, combiner.combine(j.inside, so_far, part), totals, *place)

        i = Loop(task.inside, 0, TILE_ROWS, self.height - top, marks=INDEPENDENT)
        j = Loop(i.inside, 0, TILE_COLUMNS, self.width - left, marks=INDEPENDENT)
        given: dict[Value, Termlike] = {
            self.root.counter: top + i.at,
            self.columns.counter: left + j.at,
            self.fold.result: nests.load(j.inside, totals, i.at, j.at),
        }
        nests.copy_slice(j.inside, self.root, (), given, self.root.find(affine.Store))
        self.root.erase()

    def _fill_strips(self, builder: Builder, top: Term, first: Term) -> None:
        i = Loop(builder, 0, BLOCK_ROWS, self.height - top)
        k = Loop(i.inside, 0, STRETCH, self.depth - first, marks=INDEPENDENT)
        for load, strip in self.strips.items():
            element = self._read(k.inside, load, top + i.at, 0, first + k.at)
            nests.store(k.inside, element, strip, i.at, k.at)

    def _block(self, builder: Builder, top: Term, column: Term, first: Term) -> Sequence[Value]:
        """Reduce one stretch of `k`, for six rows of one column."""
        initial = nests.identities(builder, self.fold) * BLOCK_ROWS
        k = Loop(builder, 0, STRETCH, self.depth - first, initial=initial)
        given: dict[Value, Termlike] = {
            self.columns.counter: column,
            self.fold.counter: first + k.at,
        }
        for load, packed in self.packed.items():
            given[load.result] = nests.load(k.inside, packed, first + k.at, column)
        steps = []
        for row, so_far in enumerate(k.op.carried):
            given |= {
                op.result: nests.load(k.inside, s, row, k.at) for op, s in self.strips.items()
            }
            given |= {self.root.counter: top + row, self.fold.carried[0]: so_far}
            steps += nests.copy_slice(
                k.inside, self.root, self.fold.body.terminator.operands, given
            )
        return k.carry_on(steps)
