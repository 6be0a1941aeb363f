"""Dominance: which definitions have certainly run before which uses.

A block *dominates* another if every path from the entry to the second goes through the first. SSA
form requires that each value's definition dominates its uses.
"""

from __future__ import annotations

from toyc.ir.core import Block, Operation, Region, Value


def reverse_postorder(region: Region) -> list[Block]:
    """The reachable blocks, each after all that dominate it."""
    finished: list[Block] = []
    seen = set(region.blocks[:1])
    stack = [(block, _successors(block)) for block in seen]
    while stack:
        unvisited = stack[-1][1]
        if not unvisited:
            finished.append(stack.pop()[0])
        elif (successor := unvisited.pop()) not in seen:
            seen.add(successor)
            stack.append((successor, _successors(successor)))
    return finished[::-1]


def _successors(block: Block) -> list[Block]:
    return list(block.last.successors) if block.last else []


class Dominance:
    """Answers for IR that does not change while it is asked."""

    def __init__(self) -> None:
        self._positions: dict[Operation, int] = {}
        self._spans: dict[Region, dict[Block, range]] = {}

    def dominates(self, value: Value, user: Operation) -> bool:
        """Whether `value` is available at `user`."""
        block = value.block
        ancestor: Operation | None = user
        while (
            ancestor is not None and ancestor.parent and ancestor.block.parent is not block.parent
        ):
            ancestor = ancestor.parent_op
        if ancestor is None or ancestor.parent is None:
            return False
        if ancestor.block is not block:
            return self._block_dominates(block, ancestor.block)
        if isinstance(value.owner, Block):
            return True
        return self._position(value.owner) < self._position(ancestor)

    def _position(self, op: Operation) -> int:
        if op not in self._positions:
            self._positions.update((each, i) for i, each in enumerate(op.block))
        return self._positions[op]

    def _block_dominates(self, above: Block, below: Block) -> bool:
        assert above.parent is not None
        if above.parent not in self._spans:
            self._spans[above.parent] = _subtree_spans(above.parent)
        spans = self._spans[above.parent]
        # As in MLIR, everything dominates a block that is never reached.
        return below not in spans or spans[below].start in spans.get(above, ())


def _subtree_spans(region: Region) -> dict[Block, range]:
    """Number the dominator tree so that a block's range covers the blocks that it dominates."""
    order = reverse_postorder(region)
    parents = _immediate_dominators(order)
    sizes = [1] * len(order)
    for i in range(len(order) - 1, 0, -1):
        sizes[parents[i]] += sizes[i]
    starts, free = [0] * len(order), [1] * len(order)
    for i in range(1, len(order)):
        starts[i] = free[parents[i]]
        free[parents[i]] += sizes[i]
        free[i] = starts[i] + 1
    return {block: range(starts[i], starts[i] + sizes[i]) for i, block in enumerate(order)}


def _immediate_dominators(order: list[Block]) -> dict[int, int]:
    """Cooper, Harvey and Kennedy's iteration, on positions in reverse postorder."""
    position = {block: i for i, block in enumerate(order)}
    edges = [(i, position[to]) for i, block in enumerate(order) for to in _successors(block)]
    parents, changed = {0: 0}, True
    while changed:
        changed = False
        for source, target in edges:
            common, other = source, parents.get(target, source)
            while common != other:
                common, other = min(common, other), parents[max(common, other)]
            if parents.get(target) != common:
                parents[target], changed = common, True
    return parents
