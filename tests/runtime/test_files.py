"""`load` and `save`."""

import io
import pickle

import numpy as np
import pytest
from helpers import command, error_of, exported, main, output_of, run, shown

import toyc

TABLE = np.arange(6).reshape(2, 3)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(array, save=np.save):
    save(file := io.BytesIO(), array)
    return file.getvalue()


@pytest.mark.parametrize(
    "array",
    [
        *(TABLE.astype(dtype) for dtype in ("?", "u1", ">i4", "u8", "f2", ">f4", "f8", "g")),
        np.asfortranarray(TABLE),
        np.array(2.5),
        np.zeros((2, 0)),
        np.arange(50.0),
    ],
    ids=lambda array: f"{array.dtype}{array.shape}",
)
def test_load_takes_every_real_array(array):
    np.save("a.npy", array)
    assert run(main('print(load("a.npy"));')) == shown(array)


@pytest.mark.parametrize("version", [(2, 0), (3, 0)])
def test_load_takes_later_versions_of_the_format(version):
    with open("a.npy", "wb") as file:
        np.lib.format.write_array(file, TABLE, version)
    assert run(main('print(load("a.npy"));')) == shown(TABLE)


BAD_FILES = {
    "empty": (b"", "truncated"),
    "cut in the header": (saved(TABLE)[:30], "truncated"),
    "cut in the data": (saved(TABLE)[:-1], "truncated"),
    "a false size": (
        saved(TABLE).replace(b"(2, 3), }" + b" " * 12, b"(2000000000000, 3), }"),
        "truncated",
    ),
    "a bad header": (saved(TABLE).replace(b"{", b"("), "header is damaged"),
    "an empty type": (saved(TABLE).replace(b"'<i8'", b"()   "), "header is damaged"),
    "a negative size": (saved(TABLE).replace(b"(2, 3)", b"(-2,3)"), "header is damaged"),
    "a later version": (saved(TABLE).replace(b"\x01", b"\x09", 1), "version 9.0"),
    "empty but vast": (
        saved(TABLE).replace(b"(2, 3), }" + b" " * 24, b"(0, 3000000000000000000000000), }"),
        "too large to address",
    ),
    "objects": (saved(np.array([None])), "pickled"),
    "a pickle": (pickle.dumps(TABLE), "pickled"),
    "complex": (saved(TABLE * 1j), "complex"),
    "strings": (saved(np.array(["1"])), "dtype <U1"),
    "an archive": (saved(TABLE, np.savez), ".npz archive"),
    "text": (b"1,2,3\n", "not a .npy file"),
    "rank 33": (saved(np.zeros((1,) * 33)), "limit of 32"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_for_what_it_is(name, tmp_path):
    content, words = BAD_FILES[name]
    (tmp_path / "a.npy").write_bytes(content)
    first = error_of(main('print(1);\nload("a.npy");')).split("\n")[0]
    assert first.startswith("test.toy:3:1: error: cannot load 'a.npy': ")
    assert words in first


def test_only_what_the_program_can_reach_is_loaded():
    assert run('def unused() { load("absent.npy"); }' + main("print(1);")) == shown(1)
    assert "No such file" in error_of(main('for i in range(0) { load("absent.npy"); }'))


@pytest.mark.parametrize("value", ["transpose([[1, 2, 3], [4, 5, 6]])", "7", "zeros(0, 2)"])
def test_save_writes_what_numpy_reads(value, optimise, tmp_path):
    text = run(main(f'var a = {value}; save("100% {{}} é \\ #", a); print(a);'), optimise)
    (path,) = tmp_path.iterdir()
    assert (path.name, np.load(path).dtype) == ("100% {} é \\ #", np.float64)
    assert shown(np.load(path)) == text


@pytest.mark.parametrize(
    "body",
    [
        'save("a.npy", 5); print(load("a.npy"));',
        'save("./a.npy", 5); print(load("a.npy"));',
        'for i in range(2) { save("a.npy", load("a.npy") + 1); }',
        'if load("a.npy")[0] { save("a.npy", 5); } print(load("a.npy"));',
    ],
)
def test_a_load_that_may_follow_a_save_is_refused(body):
    np.save("a.npy", [1, 2])
    with pytest.raises(toyc.ToyError, match=r"may run after 'a\.npy' is saved"):
        run(main(body))
    assert np.load("a.npy").tolist() == [1, 2]


def test_a_file_may_be_loaded_first_and_saved_later(optimise):
    np.save("a.npy", [1, 2])
    program = main('var a = load("a.npy"); for i in range(2) { save("a.npy", a + i); } print(a);')
    assert run(program, optimise) == shown([1, 2])
    assert np.load("a.npy").tolist() == [2, 3]


def test_each_call_and_each_entry_is_a_new_start():
    source = """def read() { return load("a.npy"); }
                def f(x) { var a = read(); save("a.npy", a + x); return a; }"""
    f = toyc.compile(source).f
    np.save("a.npy", [1, 2])
    assert [f(10.0).tolist() for _ in range(2)] == [[1, 2], [11, 12]]
    np.save("a.npy", TABLE)
    assert (f(np.array(1.0)) == TABLE).all()
    assert output_of("toyc", stdin='save("a.npy", 5)\nload("a.npy")') == shown(5)


def test_a_failed_save_or_output_leaves_the_old_file(tmp_path):
    np.save("a.npy", TABLE)
    (tmp_path / "p.toy").write_text(main('save("a.npy", zeros(100000));'))
    script = "ulimit -f 1; toyc p.toy; toyc p.toy -emit=mlir-llvm -o a.npy"
    done = command("bash", "-c", script, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.stderr.endswith("cannot write 'a.npy': File too large\n")
    assert done.returncode == 1
    assert done.stderr.startswith("p.toy:2:1: error: cannot save 'a.npy': File too large")
    assert (np.load("a.npy") == TABLE).all()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.npy", "p.toy"]


def test_an_export_embeds_what_it_loads_and_refuses_to_save(tmp_path):
    np.save("a.npy", np.arange(200))
    text = exported(main('print(sum(load("a.npy")));')).text()
    (tmp_path / "a.npy").unlink()
    assert output_of("lli", stdin=text) == shown(19900)
    with pytest.raises(toyc.ToyError, match=r"2:1: error: .* can be run, but not exported"):
        exported(main('save("a.npy", 1);'))


def test_load_reads_a_pipe(tmp_path):
    (tmp_path / "p.toy").write_text(main('print(sum(load("/dev/stdin")));'))
    assert output_of("toyc", "p.toy", stdin=saved(np.arange(100_000))).decode() == shown(4999950000)


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "link"])
def test_output_to_an_open_stream_adds_to_it(name, tmp_path):
    (tmp_path / "log").write_text("earlier\n")
    (tmp_path / "link").symlink_to("/dev/stdout")
    script = f"(toyc - -emit=mlir -o {name}; echo later) >> log"
    output_of("bash", "-c", script, stdin=main(""))
    ir = output_of("toyc", "-", "-emit=mlir", stdin=main(""))
    assert (tmp_path / "log").read_text() == f"earlier\n{ir}later\n"


@pytest.mark.parametrize(
    ("path", "mode", "cause"),
    [
        ("kept", 0o444, "Permission denied"),
        ("kept/", 0o644, "Not a directory"),
        ("absent/../kept", 0o644, "No such file or directory"),
    ],
)
def test_a_file_that_may_not_be_written_is_kept(path, mode, cause, tmp_path):
    (tmp_path / "kept").write_text("precious")
    (tmp_path / "kept").chmod(mode)
    assert f"cannot save '{path}': {cause}" in error_of(main(f'save("{path}", 1);'))
    done = command("toyc", "-", "-emit=mlir", "-o", path, stdin=main(""))
    assert done.stderr == f"toyc: error: cannot write '{path}': {cause}\n"
    assert [each.read_text() for each in tmp_path.iterdir()] == ["precious"]
