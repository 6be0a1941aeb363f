"""Draws scripts of the transform dialect for a program of linalg."""

import random

from helpers import parse_ir

from toyc.dialects import linalg

TILES = [0, 0, 1, 2, 3, 4, 4, 5, 8, 8, 16, 32]
SIGNATURE = "(!op) -> !op"


def handles(count):
    return f"({', '.join(['!op'] * count)})"


class Script:
    """Each chosen operation gets a sequence of its own, so a refusal ends only that one."""

    def __init__(self, seed, program):
        self.dice, self.count = random.Random(seed), 0
        self.ops = parse_ir(program).find(linalg.Linalg)
        self.sequences, self.consumed, count = [], set(), len(self.ops)
        self.main = [
            f"%all = transform.structured.match interface{{LinalgOp}} in %module : {SIGNATURE}",
            f"%ops:{count} = transform.split_handle %all : (!op) -> {handles(count)}",
        ]
        for op in reversed(self.ops):
            is_interesting = len(op.inputs) > 1 or linalg.REDUCTION in op.iterators
            if op not in self.consumed and self.dice.random() < (0.8 if is_interesting else 0.25):
                self.add_sequence(op)
        self.finish()

    def __str__(self):
        entry = self.sequence("__transform_main", ["%module: !op {transform.readonly}"], self.main)
        sequences = "\n".join([*self.sequences, entry])
        text = f"module attributes {{transform.with_named_sequence}} {{\n{sequences}\n}}"
        return text.replace("!op", "!transform.any_op")

    @staticmethod
    def sequence(name, parameters, lines):
        heading = f"transform.named_sequence @{name}({', '.join(parameters)}) {{"
        return "\n".join([heading, *lines, "transform.yield }"])

    def emit(self, text, results=1, operands=1):
        self.count += 1
        types = f"{handles(operands)} -> {handles(results)}"
        self.lines.append(f"%h{self.count}:{results} = transform.{text} : {types}")
        return [f"%h{self.count}#{k}" for k in range(results)]

    def producers_of(self, op):
        """A chain of operations of linalg, each of which gives an operand of the one before."""
        found = [
            v.owner for v in op.operands if v.owner in self.ops and v.owner not in self.consumed
        ]
        if not found or self.dice.random() < 0.25:
            return []
        self.consumed.add(producer := self.dice.choice(found))
        return [producer, *self.producers_of(producer)]

    def add_sequence(self, op):
        dice, self.lines, producers = self.dice, [], self.producers_of(op)
        target, iterators = "%a0", list(op.iterators)
        lengths = [
            max(array.type.shape[axis] or 0 for array, axis in op.axes_along(loop))
            for loop in range(len(iterators))
        ]
        if dice.random() < 0.25:
            (target,) = self.emit(f"structured.generalize {target}")
            order = dice.sample(range(len(lengths)), len(lengths))
            (target,) = self.emit(f"structured.interchange {target} iterator_interchange = {order}")
            lengths, iterators = ([each[k] for k in order] for each in (lengths, iterators))
        waiting, loops = [f"%a{k + 1}" for k in range(len(producers))], []
        for _ in range(dice.choice([0, 1, 1, 1, 2, 2, 3]) if lengths else 0):
            target, loops = self.tile(target, lengths, iterators)
            for producer in waiting:
                self.emit(f"structured.fuse_into_containing_op {producer} into {loops[0]}", 2, 2)
            waiting = []
        if all(lengths) and dice.random() < 0.6:
            sizes = [n + dice.choice([0, 0, 0, 1]) for n in lengths]
            self.lines.append(f"transform.structured.vectorize {target} vector_sizes {sizes} : !op")
        if loops and dice.random() < 0.3:
            factor = dice.randint(1, 4)
            self.lines.append(f"transform.loop.unroll {loops[-1]} {{factor = {factor}}} : !op")
        elif loops and dice.random() < 0.15:
            self.emit(f'loop.outline {dice.choice(loops)} {{func_name = "part{self.count}"}}', 2)
        given = [f"%ops#{self.ops.index(each)}" for each in (op, *producers)]
        parameters = [f"%a{k}: !op {{transform.consumed}}" for k in range(len(given))]
        name = f"on{len(self.sequences)}"
        self.sequences.append(self.sequence(name, parameters, self.lines))
        call = f"@{name} failures(suppress) ({', '.join(given)})"
        self.main.append(f"transform.include {call} : {handles(len(given))} -> ()")

    def tile(self, target, lengths, iterators):
        """`lengths` become those of the tile, or 0 where they are not known."""
        dice, sizes = self.dice, [0]
        how = dice.choice(["for", "for", "forall", "forall", "threads", "fuse"])
        while not any(sizes):
            sizes = dice.choices(TILES, k=len(lengths))
            if how != "for" and dice.random() < 0.8:
                sizes = [
                    n * (kind == linalg.PARALLEL) for n, kind in zip(sizes, iterators, strict=True)
                ]
        if how == "threads":
            sizes = [min(n, 5) for n in sizes]
        for loop, size in enumerate(sizes):
            if size:
                whole = lengths[loop]
                lengths[loop] = -(-whole // size) if how == "threads" else min(size, whole or size)
        loops, order = sum(map(bool, sizes)), dice.sample(range(len(sizes)), len(sizes))
        text, loops = {
            "for": (f"tile_using_for {target} tile_sizes {sizes} interchange = {order}", loops),
            "forall": (f"tile_using_forall {target} tile_sizes {sizes}", 1),
            "threads": (f"tile_using_forall {target} num_threads {sizes}", 1),
            "fuse": (f"fuse {target} tile_sizes {sizes}", loops),
        }[how]
        tile, *made = self.emit(f"structured.{text}", 1 + loops)
        return tile, made

    def finish(self):
        self.main.append(
            f'%f = transform.structured.match ops{{["func.func"]}} in %module : {SIGNATURE}'
        )
        if self.dice.random() < 0.5:
            patterns = "{ transform.apply_patterns.canonicalization }"
            self.main.append(f"transform.apply_patterns to %f {patterns} : !op")
            self.main.append("transform.apply_cse to %f : !op")
        if self.dice.random() < 0.2:
            self.main.append(
                f"transform.structured.vectorize_children_and_apply_patterns %f : {SIGNATURE}"
            )
