"""Tells LLVM's `lit` which files here are tests, and what `%answer` stands for in them."""

import os
import tempfile

import lit.formats

config, lit_config = globals()["config"], globals()["lit_config"]  # `lit` provides these.

config.name = "peel"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = tempfile.mkdtemp()
config.environment["PATH"] = os.environ["PATH"]
config.substitutions.append(("%answer", os.path.abspath(lit_config.params["answer"])))
