"""Functions whose types are all known."""

from __future__ import annotations

from typing import cast

from toyc.ir import builtin

COLD = "toy.cold"
"""Marks a function that runs too little to repay the time of optimising it."""


class Func(builtin.Function, name="func.func"):
    def verify(self) -> None:
        super().verify()
        self.require(self.blocks or not self.is_public, "has no body, so it must be private")


class Return(builtin.Yield, name="func.return"):
    def verify(self) -> None:
        self.verify_holder(Func)
        self.verify_types(cast(Func, self.holder).function_type.results)


class Call(builtin.Call, name="func.call"):
    def verify_use(self, symbols: dict[str, builtin.Symbol]) -> None:
        self.verify_signature(self.look_up(self.callee, Func, symbols))
