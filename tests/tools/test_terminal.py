"""The REPL on a real pseudo-terminal, as a terminal emulator shows it."""

import os
import pty
import select
import signal
import subprocess
import termios
from time import monotonic

import pyte
import pytest
from helpers import tool, with_ctrl_c


class Terminal:
    def __init__(self, state, **environment):
        self.ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (60, 100))
        self.screen = pyte.Screen(100, 60)
        self.screen.write_process_input = self.type  # It answers where the cursor is.
        self.stream = pyte.ByteStream(self.screen)
        defaults = {"TERM": "xterm-256color", "NO_COLOR": "", "XDG_STATE_HOME": str(state)}
        self.process = subprocess.Popen(
            [tool("toyc")],
            env={**os.environ, **defaults, **environment},
            preexec_fn=with_ctrl_c,
            **dict.fromkeys(["stdin", "stdout", "stderr"], theirs),
        )
        self.theirs = theirs
        self.expect("toy>")

    def type(self, keys):
        os.write(self.ours, keys.encode())

    def expect(self, ending):
        """Wait until the screen, with its white space folded, ends so."""
        deadline = monotonic() + 60
        while not " ".join(" ".join(self.screen.display).split()).endswith(ending):
            assert monotonic() < deadline, "\n".join(self.screen.display).rstrip()
            if select.select([self.ours], [], [], 0.1)[0]:
                self.stream.feed(os.read(self.ours, 65536))

    def colours(self, row):
        return {cell.fg for cell in self.screen.buffer[row].values()} - {"default"}


@pytest.fixture
def open_terminal(tmp_path):
    opened = []
    yield lambda **settings: opened.append(Terminal(tmp_path, **settings)) or opened[-1]
    for terminal in opened:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.ours)
        os.close(terminal.theirs)


def test_editing_completion_values_and_history(open_terminal, tmp_path):
    terminal = open_terminal()
    terminal.type("def multiply(x) {\r")
    terminal.expect("{ ...>")
    terminal.type(
        "return x * 7; }\x1b[A\x01\x1b[3~\x1b[3~\x1b[3~def\x1b[B\r"
    )  # Retypes "def" above.
    terminal.expect("return x * 7; } toy>")
    assert len(terminal.colours(1)) > 1
    terminal.type("multi\t")
    terminal.expect("toy> multiply")
    terminal.type("([[1, 2], [3, 6]])\r")
    terminal.expect("shape 2x2 7.000000 14.000000 21.000000 42.000000 toy>")
    terminal.type("arange(1000)\r")
    terminal.expect(
        "shape 1000 0.000000 1.000000 2.000000 ... 997.000000 998.000000 999.000000 toy>"
    )
    terminal.type("\x04")
    assert terminal.process.wait(60) == 0
    assert "+arange(1000)" in (tmp_path / "toyc" / "history").read_text()

    later = open_terminal()
    later.type("1\r")
    later.expect("shape () 1.000000 toy>")
    later.type("\x1b[A\x1b[A")
    later.expect("toy> arange(1000)")


def test_ctrl_c_stops_a_loop_and_keeps_every_variable(open_terminal):
    terminal = open_terminal()
    terminal.type("var a = 6\r")
    terminal.expect("= 6 toy>")
    terminal.type("a = 0; print(5); for i in range(1e15) { a = a + 1; }\r")
    terminal.expect("5.000000")
    terminal.process.send_signal(signal.SIGINT)
    terminal.expect("interrupted toy>")
    terminal.type("a = (\r1\x03")
    terminal.expect("1 interrupted toy>")
    terminal.type("a\r")
    terminal.expect("6.000000 toy>")
    terminal.type(":quit\r")
    assert terminal.process.wait(60) == 0


def test_no_colour_and_no_place_for_history(open_terminal):
    terminal = open_terminal(NO_COLOR="1", XDG_STATE_HOME=os.devnull)
    terminal.type("struct P { var x; var y; } P p = {1, []}; p\r")
    terminal.expect(".x shape () 1.000000 .y shape 0 toy>")
    assert not any(terminal.colours(row) for row in range(8))
