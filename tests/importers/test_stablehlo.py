"""What StableHLO's specification defines and MLIR leaves open, and what is refused."""

import re

import numpy as np
import pytest
from helpers import parse_ir, shared

import toyc
from toyc.ir.text.printer import to_text

NAMES = {"float32": "f32", "int32": "i32", "uint8": "ui8", "int8": "i8"}


def type_of(array):
    return f"tensor<{''.join(f'{n}x' for n in array.shape)}{NAMES[array.dtype.name]}>"


def applied(operation, wanted, *arrays):
    """The operation's operands are `%a`, `%b` and so on."""
    types, result = list(map(type_of, arrays)), type_of(wanted)
    parameters = ", ".join(f"%{name}: {type}" for name, type in zip("abc", types, strict=False))
    text = f"""func.func @main({parameters}) -> {result} {{
      %0 = {operation} : ({", ".join(types)}) -> {result}
      return %0 : {result} }}"""
    return toyc.compile(text, language="mlir").main(*arrays)


LEAST, MOST = -(2**31), 2**31 - 1
I32, U8, F32 = np.int32, np.uint8, np.float32
GATHER = """"stablehlo.gather"(%a, %b) <{slice_sizes = array<i64: 2>, dimension_numbers =
    #stablehlo.gather<offset_dims = [1], start_index_map = [0], index_vector_dim = 1>}>"""
SCATTER = """"stablehlo.scatter"(%a, %b, %c) <{scatter_dimension_numbers = #stablehlo.scatter<
    inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
    ^bb0(%old: tensor<i32>, %new: tensor<i32>):
      %sum = stablehlo.add %old, %new : tensor<i32>
      stablehlo.return %sum : tensor<i32> })"""


@pytest.mark.parametrize(
    ("operation", "operands", "wanted"),
    [
        ("stablehlo.divide %a, %b", [I32([7, LEAST, -7]), I32([0, -1, 2])], I32([-1, LEAST, -3])),
        ("stablehlo.remainder %a, %b", [I32([7, LEAST, -7]), I32([0, -1, 2])], I32([7, 0, -1])),
        ("stablehlo.divide %a, %b", [U8([200, 200]), U8([0, 3])], U8([255, 66])),
        ("stablehlo.maximum %a, %b", [U8([200, 1]), U8([3, 128])], U8([200, 128])),
        ("stablehlo.shift_left %a, %b", [I32([1, 1, 1]), I32([3, 32, -1])], I32([8, 0, 0])),
        ("stablehlo.shift_right_arithmetic %a, %b", [I32([-8, 8]), I32([40, 40])], I32([-1, 0])),
        ("stablehlo.convert %a", [F32([1e20, -1e20, np.nan, -1.9])], I32([MOST, LEAST, 0, -1])),
        ("stablehlo.convert %a", [U8([255])], F32([255])),
        ("stablehlo.round_nearest_afz %a", [F32([0.5, -2.5, 0.49999997])], F32([1, -3, 0])),
        ("stablehlo.dynamic_slice %a, %b, sizes = [2]", [I32([1, 2, 3]), I32(9)], I32([2, 3])),
        (
            "stablehlo.dynamic_update_slice %a, %b, %c",
            [I32([1, 2, 3]), I32([8, 9]), I32(-4)],
            I32([8, 9, 3]),
        ),
        (GATHER, [I32([1, 2, 3]), I32([[-1], [7]])], I32([[1, 2], [2, 3]])),
        (SCATTER, [I32([1, 2]), I32([[1], [2], [-1], [1]]), I32([10, 20, 30, 40])], I32([1, 52])),
    ],
    ids=lambda item: re.search(r"hlo\.(\w+)", item)[1] if isinstance(item, str) else "",
)
def test_an_edge_is_as_the_specification_says(operation, operands, wanted):
    np.testing.assert_array_equal(applied(operation, wanted, *operands), wanted, strict=True)


@pytest.mark.parametrize(
    ("operation", "message"),
    [
        ("stablehlo.fft %a, type = RFFT, length = [4]", "'stablehlo.fft' is not supported"),
        ("stablehlo.cholesky %a, lower = true", "'stablehlo.cholesky' is not supported"),
        ("chlo.lgamma %a", "'chlo.lgamma' is not supported"),
        ("stablehlo.custom_call @lapack_sgetrf(%a)", "'lapack_sgetrf' is not supported"),
        ("stablehlo.transpose %a, dims = [3]", "<source>:2:"),
        ("stablehlo.slice %a [2:6]", "<source>:2:"),
        ("stablehlo.add %a", "operand count of 2"),
    ],
)
def test_a_refusal_names_its_cause(operation, message):
    with pytest.raises(toyc.ToyError, match=message):
        applied(operation, np.zeros(4, F32), np.zeros(4, F32))


def test_the_shardings_of_one_device_change_nothing():
    text = """
    sdy.mesh @empty_mesh = <[]> {stablehlo.mesh = {axes = []}}
    func.func @main(%a: tensor<2xui32> {sdy.sharding = #sdy.sharding<@empty_mesh, [{}]>})
        -> tensor<2xui32> {
      %0 = sdy.sharding_constraint %a <@empty_mesh, [{}]> : tensor<2xui32>
      return %0 : tensor<2xui32>
    }"""
    assert toyc.compile(str(parse_ir(text)), language="mlir").main([1, 2**31]).tolist() == [
        1,
        2**31,
    ]


def test_stablehlos_own_programs_are_printed_as_they_are_read():
    paths = sorted(shared("stablehlo").rglob("*.mlir"))[::3]
    assert paths
    for path in paths:
        module = parse_ir(re.sub(r".*custom_call @check.*\n", "", path.read_text()))
        for generic in False, True:
            assert str(parse_ir(to_text(module, generic=generic))) == str(module), path.name
