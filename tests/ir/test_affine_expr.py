"""The normal form of an affine expression means what the expression that was written means."""

from helpers import parse_ir
from hypothesis import given
from hypothesis import strategies as st

from toyc.ir.affine_expr import AffineExpr


def compounds(parts):
    """Each is a pair of texts: MLIR's, and Python's for the same number."""

    def written(mlir, python):
        return lambda *sides: (
            mlir.format(*(side[0] for side in sides)),
            python.format(*(side[1] for side in sides)),
        )

    constants = st.integers(1, 9).map(lambda n: (str(n), str(n)))
    return st.one_of(
        st.builds(written("({} + {})", "({} + {})"), parts, parts),
        st.builds(written("({} - {})", "({} - {})"), parts, parts),
        st.builds(written("({} * {})", "({} * {})"), parts, constants),
        st.builds(written("({} mod {})", "({} % {})"), parts, constants),
        st.builds(written("({} floordiv {})", "({} // {})"), parts, constants),
        st.builds(written("({} ceildiv {})", "(-(-{} // {}))"), parts, constants),
    )


LEAVES = st.sampled_from(["i", "j", "0", "3", "-8"]).map(lambda text: (text, text))
SMALL = st.integers(-20, 20)


def parsed(map_text):
    return parse_ir(f"module attributes {{a.map = {map_text}}} {{}}").attributes["a.map"]


@given(st.recursive(LEAVES, compounds, max_leaves=8), SMALL, SMALL)
def test_it_has_the_same_value_and_its_text_reads_back(texts, i, j):
    mlir, python = texts
    map = parsed(f"affine_map<(i, j) -> ({mlir})>")
    assert map([AffineExpr(i), AffineExpr(j)]) == [eval(python)]
    assert parsed(map.text) == map


def test_like_terms_are_collected():
    assert parsed("affine_map<(i)[n] -> ((i + 4) - i, -i - (n - 3) * 2)>") == parsed(
        "affine_map<(i)[n] -> (4, -i - n * 2 + 6)>"
    )
