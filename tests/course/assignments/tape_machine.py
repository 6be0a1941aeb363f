"""A front end for a machine with a tape of counters, whose programs are made of `+-<>[]`."""

from toyc import extend
from toyc.extend import Builder, Module, Value, arith, memref


def translated(program: str) -> Module:
    characters = iter(program)

    def block(builder: Builder, tape: Value, head: Value) -> Value:
        def is_set(inside: Builder, at: Value) -> Value:
            cell, zero = inside.emit(memref.Load(tape, [at])), extend.constant(inside, 0, "i64")
            return inside.emit(arith.CmpI(cell, zero, predicate="ne"))

        for character in characters:
            step = 1 if character in "+>" else -1
            if character == "]":
                break
            if character == "[":
                (head,) = extend.add_while(
                    builder, is_set, lambda b, at: block(b, tape, at), [head]
                )
            elif character in "<>":
                head = builder.emit(arith.AddI(head, extend.constant(builder, step, "index")))
            else:
                cell = builder.emit(memref.Load(tape, [head]))
                cell = builder.emit(arith.AddI(cell, extend.constant(builder, step, "i64")))
                builder.insert(memref.Store(cell, tape, [head]))
        return head

    module = extend.new_module()
    extend.add_function(module, "run", ["memref<?xi64>", "index"], block)
    return module
