"""`tm_tensor` and `ml_program`, as torch-mlir prints them, against NumPy."""

import numpy as np
import pytest
from helpers import parse_ir

import toyc

TEXT = """
!m = tensor<?x?xf32>
!i = tensor<?x?xi64>
ml_program.global private mutable @seed(dense<5> : tensor<2xi64>) : tensor<2xi64>
func.func @draw() -> tensor<2xi64> {
  %old = ml_program.global_load @seed : tensor<2xi64>
  %new = arith.muli %old, %old : tensor<2xi64>
  ml_program.global_store @seed = %new : tensor<2xi64>
  return %old : tensor<2xi64>
}
func.func @scatter(%x: !m, %at: tensor<?x1xi64>, %rows: tensor<?x1x?xf32>) -> !m {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false)
      ins(%rows, %at : tensor<?x1x?xf32>, tensor<?x1xi64>) outs(%x : !m) {
  ^bb0(%new: f32, %old: f32):
    %sum = arith.addf %old, %new : f32
    tm_tensor.yield %sum : f32
  } -> !m
  return %0 : !m
}
func.func @scan(%x: !m, %start: tensor<?xf32>) -> (!m, tensor<?xf32>, !m) {
  %0:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%x : !m)
      outs(%x, %start : !m, tensor<?xf32>) {
  ^bb0(%a: f32, %b: f32):
    %sum = arith.addf %a, %b : f32
    tm_tensor.yield %sum : f32
  } -> !m, tensor<?xf32>
  %1:2 = tm_tensor.scan dimension(1) inclusive(false) ins(%x : !m)
      outs(%x, %start : !m, tensor<?xf32>) {
  ^bb0(%a: f32, %b: f32):
    %sum = arith.addf %a, %b : f32
    tm_tensor.yield %sum : f32
  } -> !m, tensor<?xf32>
  return %0#0, %0#1, %1#0 : !m, tensor<?xf32>, !m
}
func.func @sort(%x: !m, %places: !i) -> (!m, !i) {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %places : !m, !i) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %stay = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %stay : i1
  } -> !m, !i
  return %0#0, %0#1 : !m, !i
}
func.func @top(%x: !m, %worst: !m, %none: tensor<?x?xi32>) -> (!m, tensor<?x?xi32>) {
  %0:2 = tm_tensor.topk dimension(1) ins(%x : !m) outs(%worst, %none : !m, tensor<?x?xi32>) {
  ^bb0(%a: f32, %b: f32):
    %beats = arith.cmpf ogt, %a, %b : f32
    tm_tensor.yield %beats : i1
  } -> !m, tensor<?x?xi32>
  return %0#0, %0#1 : !m, tensor<?x?xi32>
}
"""
X = np.random.default_rng(0).integers(0, 9, (3, 11)).astype(np.float32)


@pytest.fixture
def program(optimise):
    return toyc.compile(TEXT, language="mlir", optimise=optimise)


def test_it_is_printed_as_it_is_read():
    text = str(parse_ir(TEXT))
    assert "tm_tensor.scan dimension(1) inclusive(false) ins(" in text
    assert str(parse_ir(text)) == text


def test_a_global_outlasts_a_call(program):
    assert [program.draw().tolist() for _ in range(3)] == [[5, 5], [25, 25], [625, 625]]


def test_scatter(program):
    wanted = X.copy()
    np.add.at(wanted, [2, 0, 2], X)
    np.testing.assert_array_equal(program.scatter(X, [[2], [0], [2]], X[:, None]), wanted)
    with pytest.raises(toyc.ToyError, match="subscript 3 is out of range"):
        program.scatter(X, [[2], [3], [2]], X[:, None])


def test_scan(program):
    totals, last, before = program.scan(X, [1, 2, 3])
    np.testing.assert_array_equal(totals, X.cumsum(1))
    np.testing.assert_array_equal(last, X.sum(1))
    np.testing.assert_array_equal(before, X.cumsum(1) - X + [[1], [2], [3]])


def test_sort_is_stable_and_puts_nan_last(program):
    x = np.where(X == 4, np.nan, X)
    values, order = program.sort(x, np.indices(X.shape)[1])
    np.testing.assert_array_equal(values, np.sort(x))
    np.testing.assert_array_equal(order, np.argsort(x, kind="stable"))


def test_top_k(program):
    values, order = program.top(X, np.full((3, 4), -np.inf), np.zeros((3, 4), int))
    np.testing.assert_array_equal(values, -np.sort(-X)[:, :4])
    np.testing.assert_array_equal(order, np.argsort(-X, kind="stable")[:, :4])
