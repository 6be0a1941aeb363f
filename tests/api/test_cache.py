"""The cache of machine code: that it is used, and that it never gives the wrong code."""

import errno
import os
import pickle
import stat
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import command, output_of

import toyc
from toyc import support
from toyc.api import restored
from toyc.backend import target
from toyc.driver.cache import folder, key
from toyc.driver.compilation import Compilation

SOURCE = "def g(a, i) { return a[i]; }\ndef f(a) { return {g(a, a[0]) * 2, a > 1}; }"
A = np.array([1.0, 5, 0])


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def compiles(monkeypatch):
    """A list that grows each time that the passes run."""
    seen, usual = [], Compilation.image_of
    monkeypatch.setattr(Compilation, "image_of", lambda *each: seen.append(1) or usual(*each))
    monkeypatch.setattr(support, "IMPORTED_AT", float("inf"))  # Somebody may be editing toyc.
    return seen


def test_a_second_program_finds_the_code_with_its_masks_and_messages(cache, compiles):
    errors = []
    for _ in range(2):
        f = toyc.compile(SOURCE, cache=cache).f
        number, mask = f(A)
        assert (number, mask.dtype, mask.tolist()) == (10, bool, [False, True, False])
        with pytest.raises(toyc.ToyError, match=r"(?s)subscript 7.*in this call to 'g'") as error:
            f(A * 7)
        errors.append(str(error.value))
    assert len(compiles) == 1 and errors[0] == errors[1]
    (entry,) = cache.iterdir()
    assert [stat.S_IMODE(each.stat().st_mode) for each in (cache, entry)] == [0o700, 0o600]


def test_whatever_shapes_the_code_is_in_the_key(cache, compiles, monkeypatch):
    big, source = np.arange(200.0), "def f(a) { return sum(a * 2); }"

    def call(text=source, argument=big, **options):
        return toyc.compile(text, cache=cache, **options).f(argument)

    others = [
        {},
        {"text": source.replace("2", "3")},
        {"text": "\n" + source},
        {"argument": big[1:]},
        {"argument": big > 0},
        {"checked": True},
        {"optimise": False},
        {"schedule": ""},
    ]
    for _ in range(2):
        found = [call(**each) for each in others]
        assert found == [39800, 59700, 39800, 39800, 398, 39800, 39800, 39800]
        assert len(compiles) == len(others)
    for module, name, other in [
        (key, "_digest_of_toyc", lambda: "edited"),
        (key.llvmlite, "__version__", "0"),
        (target, "name_and_features", lambda: ("another", {})),
    ]:
        with monkeypatch.context() as patch:
            patch.setattr(module, name, other)
            compiles.clear()
            assert call() == 39800 and len(compiles) == 1


def test_a_profile_neither_takes_nor_leaves_code(cache, compiles):
    f, a = toyc.compile("def f(a) { return exp(a); }", cache=cache).f, np.ones(999)
    f(a)
    (entry,) = cache.iterdir()
    stored = entry.read_bytes()
    assert [each.calls for each in f.profile(a).kernels] == [1]
    assert [each.read_bytes() for each in cache.iterdir()] == [stored]


def test_nothing_is_kept_once_toyc_has_been_edited(cache, monkeypatch):
    monkeypatch.setattr(support, "IMPORTED_AT", 0)
    assert toyc.compile(SOURCE, cache=cache).f(A)[0] == 10
    assert not cache.exists()


def network(weights):
    return f"""
    func.func @f(%a: tensor<5000xi32>) -> tensor<5000xi32> {{
      %w = arith.constant dense_resource<w> : tensor<5000xi32>
      %0 = arith.addi %a, %w : tensor<5000xi32>
      return %0 : tensor<5000xi32>
    }}
    {{-# dialect_resources: {{ builtin: {{
      w: "0x04000000{weights.tobytes().hex()}"
    }} }} #-}}"""


def test_weights_are_in_the_key_but_not_in_the_entry(cache, compiles, tmp_path):
    weights, path = np.arange(5000, dtype=np.int32), tmp_path / "net.mlir"
    for last in 1, 2, 1:
        weights[-1] = last
        path.write_text(network(weights))
        np.testing.assert_array_equal(toyc.compile(path, cache=cache).f(weights), 2 * weights)
    assert len(compiles) == 2
    assert max(each.stat().st_size for each in cache.iterdir()) < weights.nbytes


def test_the_command_line_sees_a_loaded_file_change(cache, tmp_path):
    (tmp_path / "p.toy").write_text('def main() { print(sum(load("x.npy"))); }')
    how = {"env": {"TOYC_CACHE": str(cache)}, "cwd": tmp_path}
    for x, is_found in (np.ones(20), False), (np.ones(20), True), (np.arange(20), False):
        np.save(tmp_path / "x.npy", x)
        done = command("toyc", "p.toy", "--mlir-timing", **how)
        assert float(done.stdout) == x.sum()
        assert ("convert-to-llvm" not in done.stderr) == is_found
    assert "Dump After" in command("toyc", "p.toy", "--mlir-print-ir-after-all", **how).stderr
    (tmp_path / "x.npy").unlink()
    assert command("toyc", "p.toy", **how).stderr.startswith("p.toy:1:")


PLUGIN = """
from toyc.extend import Unary, arith
{imports}

class Scale(Unary, name="toy.scale", builtin="scale"):
    def compute(self, read, elements):
        return read.emit(arith.MulF(elements[0], read.constant({factor})))
"""


def scaled(plugin, cache):
    return toyc.compile("def f(a) { return scale(a); }", plugins=[plugin], cache=cache).f(1)


def test_what_a_plug_in_imports_is_in_the_key(cache, compiles, tmp_path):
    plugin = tmp_path / "scale.py"
    plugin.write_text(PLUGIN.format(imports="import nearby", factor="nearby.factor()"))
    (tmp_path / "nearby.py").write_text("def factor():\n    import far\n    return far.FACTOR\n")
    for factor in 2, 30, 2:
        (tmp_path / "far.py").write_text(f"FACTOR = {factor}")
        assert scaled(plugin, cache) == factor
    assert len(compiles) == 2


def test_a_plug_in_that_could_look_outside_is_always_compiled(cache, tmp_path, monkeypatch):
    plugin = tmp_path / "scale.py"
    plugin.write_text(PLUGIN.format(imports="import os", factor="int(os.environ['FACTOR'])"))
    for factor in 2, 3:
        monkeypatch.setenv("FACTOR", str(factor))
        assert scaled(plugin, cache) == factor
    assert not cache.exists()


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-1], lambda data: b"", lambda data: data[:-200] + bytes(100) + data[-100:]],
)
def test_a_damaged_entry_is_compiled_again(cache, compiles, damage):
    toyc.compile(SOURCE, cache=cache).f(A)
    (entry,) = cache.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    for _ in range(2):
        assert toyc.compile(SOURCE, cache=cache).f(A)[0] == 10
    assert len(compiles) == 2


def test_what_others_can_write_is_not_trusted(cache, compiles):
    toyc.compile(SOURCE, cache=cache).f(A)
    next(cache.iterdir()).chmod(0o666)
    toyc.compile(SOURCE, cache=cache).f(A)
    assert len(compiles) == 2
    cache.chmod(0o770)
    with pytest.raises(toyc.ToyError, match="other users can write to the cache"):
        toyc.compile(SOURCE, cache=cache)


def test_a_full_disk_costs_one_warning(cache, compiles, monkeypatch):
    def refuse(*paths):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "replace", refuse)
    program = toyc.compile(SOURCE, cache=cache)
    with pytest.warns(UserWarning, match="No space left") as said:
        assert (program.f(A)[0], program.g(A, 1)) == (10, 5)
    assert len(said) == 1 and list(cache.iterdir()) == []


def test_only_its_own_least_used_entries_are_deleted(cache, monkeypatch):
    monkeypatch.setattr(folder, "MAX_BYTES", 3500)
    files, keys = folder.Folder(cache), [digit * 64 for digit in "1234"]
    for age, name in enumerate(keys[:3]):
        files.write(name, [bytes(1000)])
        os.utime(cache / f"{name}.toyc", (age, age))
    for name in "notes.toyc", f"{keys[1]}.toyc.{'0' * 12}.tmp":
        (cache / name).write_bytes(bytes(9000))
        os.utime(cache / name, (0, 0))
    assert files.read(keys[0]) == bytes(1000)
    files.write(keys[3], [bytes(1000)])
    assert sorted(each.name[0] for each in cache.iterdir()) == ["1", "3", "4", "n"]


def test_processes_may_share_a_folder(cache):
    def run(_):
        text = "def main() { print(sum(arange(100))); }"
        return output_of("toyc", "-", stdin=text, env={"TOYC_CACHE": str(cache)})

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(run, range(4))) == {"4950.000000 \n"}
    assert len(list(cache.iterdir())) == 1


def test_a_pickle_uses_the_folder_where_that_exists(cache, compiles):
    f = toyc.compile(SOURCE, cache=cache).f
    f(A)
    stored = pickle.dumps(f)
    assert pickle.loads(stored)(A)[0] == 10 and len(compiles) == 1
    cache.rename(cache.with_name("moved"))
    restored.cache_clear()
    assert pickle.loads(stored)(A)[0] == 10 and not cache.exists()
