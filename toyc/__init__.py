"""A compiler and JIT for Toy, the tensor language of the MLIR tutorial."""

from typing import TYPE_CHECKING

from toyc.support.diagnostics import ToyError

if TYPE_CHECKING:
    from toyc.api import compile
else:

    def __getattr__(name):
        """The commands import this package too, and have no use for `compile`."""
        if name != "compile":
            raise AttributeError(f"module 'toyc' has no attribute '{name}'")
        from toyc.api import compile

        return compile

    def __dir__():
        return [*globals(), "compile"]


__all__ = ["ToyError", "compile"]
__version__ = "0.1.0"


def load_ipython_extension(shell: object) -> None:
    """What `%load_ext toyc` calls."""
    from toyc.tools.notebook import register

    register(shell)
