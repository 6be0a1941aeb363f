"""StableHLO, the dialect that JAX prints, and the operations of `chlo` that go with it.

    operations.py, syntax.py            how it is read and printed
    stablehlo_legalize_to_linalg.py     the pass, which has a rule for each operation from these:
    scalars.py, special.py              what is done to each element
    moving.py, reducing.py, indexing.py, control.py
    jax_function.py                     `toyc.from_jax`

The rules follow StableHLO's specification: https://openxla.org/stablehlo/spec
"""
