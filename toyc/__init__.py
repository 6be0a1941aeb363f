"""A compiler and JIT for Toy, the tensor language of the MLIR tutorial."""

from typing import TYPE_CHECKING

from toyc.support.diagnostics import ToyError

if TYPE_CHECKING:
    from toyc.api import compile
    from toyc.importers.stablehlo.jax_function import from_jax
else:

    def __getattr__(name):
        """The commands import this package too, and have no use for `compile`."""
        if name == "from_jax":
            return _from_jax
        if name != "compile":
            raise AttributeError(f"module 'toyc' has no attribute '{name}'")
        from toyc.api import compile

        return compile

    def __dir__():
        return [*globals(), "compile", "from_jax"]

    def _from_jax(function, **options):
        """Compile a function of JAX arrays, as `jax.jit` does. Only a call of this imports JAX."""
        from importlib import import_module

        return import_module("toyc.importers.stablehlo.jax_function").from_jax(function, **options)


__all__ = ["ToyError", "compile", "from_jax"]
__version__ = "0.1.0"


def load_ipython_extension(shell: object) -> None:
    """What `%load_ext toyc` calls."""
    from toyc.tools.notebook import register

    register(shell)
