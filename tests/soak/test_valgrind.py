"""Each sample, as an object file, touches no memory that it should not and leaks none."""

from helpers import command, output_of


def test_a_sample_is_clean(sample, optimise, tmp_path):
    program, level = tmp_path / "program", ["-opt"] * optimise
    older = {"TOYC_TARGET": "avx2"}  # valgrind does not know AVX-512.
    output_of("toyc", sample, "-emit=obj", *level, "-o", tmp_path / "toy.o", env=older)
    output_of("cc", tmp_path / "toy.o", "-lm", "-o", program)
    strict = "--leak-check=full", "--errors-for-leak-kinds=all", "--error-exitcode=9"
    done = command("valgrind", "--quiet", *strict, program)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == sample.with_suffix(".out").read_text()
