"""Leaving early, augmented assignment, constants and printing, against what Python would do."""

import pytest
from helpers import command, error_of, exported, lowered, main, run, run_counting_allocations, shown

import toyc
from toyc.dialects import scf, toy


def test_break_and_continue_belong_to_the_innermost_loop(optimise):
    body = """var trace = 0;
        for i in range(1e15) {
          for j in range(9, 0, -2) {
            if j == 7 { continue; }
            if j < 4 { if i { break; } else { continue; } }
            trace = trace * 10 + j;
          }
          if i == 1 { break; } else { trace += 1; }
          trace *= 10;
        }
        print(trace);"""
    assert run(main(body), optimise) == shown(96095)


def test_a_return_leaves_every_loop(optimise):
    source = """struct Place { var row; var rest; }
        def find(a, x) {
          var i = 0;
          while 1 {
            for j in range(dim(a, 1)) { if a[i, j] == x { return {i, a[i, j:]}; } }
            i += 1;
            print(i);
          }
        }
        def quietly(x) { if x { return; } print(x); }
        """
    body = (
        "Place p = find([[1, 2, 3], [4, 5, 6]], 5); print(p.row, p.rest); quietly(1); quietly(0);"
    )
    assert run(source + main(body), optimise) == shown(1) + shown([1, 5, 6]) + shown(0)


def test_what_follows_an_exit_is_not_a_block_and_may_change_shapes():
    source = """def f(x) {
          if x[0] { x = -x; return sum(x); }
          x = x[1:];
          for i in range(2) { var y = x; if i { if i { continue; } } y = sum(y); print(y); }
          if x[0] { x *= 2; } else { return 0; }
          x = sum(x);
          return x;
        }"""
    assert run(source + main("print(f([1, 2, 3]), f([0, 2, 3]));")) == shown(5) + shown([-6, 10])


def test_a_loop_without_exits_stays_a_counted_one():
    module = lowered(main("for i in range(9) { if i { continue; } print(i); }"), "mlir")
    assert (len(module.find(scf.For)), module.find(scf.While)) == (1, [])


def test_many_exits_in_a_row_are_refused_as_nesting():
    guards = "".join(f"if x == {k} {{ return {k}; }}" for k in range(5000))
    assert "limit of 200" in error_of(f"def f(x) {{ {guards} return 0; }}" + main("f(1);"))


def test_an_augmented_subscript_is_evaluated_once_and_first():
    source = "def loud(x) { print(x); return x; }"
    body = "var a = [1, 2]; a[loud(1)] += loud(5); print(a);"
    assert run(source + main(body)) == shown(1) + shown(5) + shown([1, 7])


def test_a_field_changes_for_one_name_only(optimise):
    source = "struct In { var w; } struct Out { In inner; var n; }"
    body = """Out p = {{[1, 2]}, 0}; var q = p;
        for i in range(2) { p.inner.w[i] *= 10; p.n += 1; }
        q.inner = {7};
        print(p.inner.w, p.n, q.inner.w, q.n);"""
    assert run(source + main(body), optimise) == shown([10, 20, 2, 7, 0])


def test_a_constant_is_computed_once_however_it_is_reached():
    chain = "".join(f"var c{k} = c{k - 1} + c{k - 2};" for k in range(2, 60))
    source = f"var c0 = 0; var c1 = 1; {chain} def f(x) {{ return x + c59; }}"
    program = source + main("for i in range(2) { print(f(i) - f(0)); } print(c30);")
    assert run(program) == shown(0) + shown(1) + shown(832040)
    adds = [
        op for op in lowered(program, "mlir-tensor", False).find(toy.ToyOp) if op.name == "toy.add"
    ]
    assert len(adds) == 58 + 2


def test_constants_from_python():
    program = toyc.compile("var k = [1, 2] * 3; def f(x) { return k * x; } def g(k) { return k; }")
    assert (program.f(2).tolist(), program.g(5), list(vars(program))) == ([6, 12], 5, ["f", "g"])


def test_the_repl_has_variables_and_no_constants():
    entries = (
        "var q, r = {1, 2}\nq += r\nfor i in range(9) { q += 1; break; }\nq\ndef f() { return q; }"
    )
    done = command("toyc", stdin=entries)
    assert done.stdout == shown(4)
    assert "there is no variable named 'q'" in done.stderr


def test_what_print_puts_on_a_line(tmp_path):
    program = main(
        'print("%s {} \\n größe", 1, [], [[2], [3]], 4, "x"); print([[5]], [[6]]); print("");'
    )
    expected = (
        "%s {} \\n größe 1.000000 \n2.000000 \n3.000000 \n4.000000 x \n5.000000 \n6.000000 \n \n"
    )
    assert run(program) == expected
    assert run_counting_allocations(exported(program), tmp_path)[0].stdout == expected


@pytest.mark.parametrize("name", ["clip", "ones", "concatenate", "grad"])
def test_a_function_hides_a_new_built_in(name):
    assert run(f"def {name}(x) {{ return -x; }}" + main(f"print({name}([1]));")) == shown([-1])
