"""Branches between blocks."""

from toyc.ir import builtin


class Branch(builtin.Jump, name="cf.br"):
    pass


class CondBranch(builtin.Fork, name="cf.cond_br"):
    pass
