"""The MakeCode reaction game: built by the real compiler, and played in the real simulator in Chromium."""

import json
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

pytestmark = pytest.mark.editors

SYMBOLS = {
    "00100 01000 11111 01000 00100": "A",
    "00100 00010 11111 00010 00100": "B",
    "11111 10001 10001 10001 11111": "A+B",
    "01010 10101 01010 10101 01010": "shake",
}
BLANK = "00000 00000 00000 00000 00000"
SIMULATOR = "<body><script src='pxtsim.js'></script><script src='sim.js'></script>"


class Board:
    """The simulator, on a clock that moves only when told to."""

    def __init__(self, page, run):
        self.page = page
        self.blank_for = 0
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.evaluate(
            """run => {
                window.printed = "";
                pxsim.Runtime.postMessage = ({type, data}) => {
                    if (type == "bulkserial") printed += data.map(part => part.data).join("");
                };
                pxsim.Embed.run({...run, parts: []});
            }""",
            run,
        )
        self.wait(1500)

    def wait(self, ms):
        self.page.clock.run_for(ms)
        self.blank_for = self.blank_for + ms if self.display() == BLANK else 0

    def display(self):
        levels = self.page.evaluate("Array.from(pxsim.board().ledMatrixState.image.data)")
        return " ".join(re.findall(".....", "".join("1" if level else "0" for level in levels)))

    def button(self, name, way):
        self.page.locator(".sim-button-group").nth(["A", "B", "A+B"].index(name)).dispatch_event(
            f"pointer{way}"
        )

    def do(self, move):
        if move == "shake":
            self.page.evaluate("pxsim.board().accelerometerState.shake()")
        else:
            self.button(move, "down")
            self.button(move, "up")
        self.wait(20)

    def next_symbol(self):
        for _ in range(100):
            blank_for = self.blank_for
            self.wait(20)
            if (shown := self.display()) != BLANK:
                assert blank_for + 20 >= 500
                return SYMBOLS[shown]
        pytest.fail("No symbol came.")

    def results(self):
        self.wait(1000)
        printed = self.page.evaluate("printed")
        lines = re.fullmatch(r"score (\S+)\s+average (\d+) ms\s+", printed)
        assert lines, printed
        return int(lines[1]), int(lines[2])


@pytest.fixture(scope="module")
def out(build, node_package, tmp_path_factory):
    node_package("pxt-microbit")
    out = tmp_path_factory.mktemp("makecode")
    build(out, "reaction_makecode.ts", "reaction_makecode.hex").check_returncode()
    return out


@pytest.fixture(scope="module")
def project(out):
    reader = Path(__file__).with_name("for_simulator.cjs")
    subprocess.run(["node", reader, "reaction_makecode.hex"], cwd=out, check=True)
    return json.loads((out / "project.json").read_text(encoding="utf-8"))


@pytest.fixture
def board(project, node_package, open_page):
    folders = [node_package(name) / "built" for name in ["pxt-core", "pxt-microbit"]]
    board = Board(open_page(SIMULATOR, *folders), project["run"])
    board.do("A")
    return board


def test_the_hex_is_for_both_boards_and_carries_the_source(out, project):
    assert set(re.findall(r"^:0400000A(....)", (out / "reaction_makecode.hex").read_text(), re.M)) == {
        "9900",  # V1
        "9903",  # V2
    }
    assert project["files"]["main.ts"] == (out / "reaction_makecode.ts").read_text()


def test_it_turns_into_blocks_with_no_grey_ones(project):
    blocks = ElementTree.fromstring(project["files"]["main.blocks"]).iterfind(".//{*}block")
    kinds = {block.get("type") for block in blocks}
    assert {"device_forever", "function_definition", "device_show_image_offset", "control_on_event"} <= kinds
    assert not kinds & {"typescript_statement", "typescript_expression"}


def test_ten_right_answers_score_ten_and_their_mean_time(board):
    for ms in range(100, 1100, 100):
        wanted = board.next_symbol()
        board.wait(ms)
        board.do(wanted)
    assert board.results() == (10, pytest.approx(560, abs=10))  # a symbol is noticed up to 20 ms late


def test_a_wrong_answer_costs_two_and_a_plays_again(board):
    for wrong in [10, 3]:
        for turn in range(10):
            wanted = board.next_symbol()
            board.do({"A": "B", "B": "A+B", "A+B": "shake", "shake": "A"}[wanted] if turn < wrong else wanted)
        assert board.results()[0] == (10 - wrong) - 2 * wrong
        board.page.evaluate("printed = ''")
        board.wait(30_000)
        board.do("A")


@pytest.mark.parametrize(("apart", "counts_as"), [(80, "A+B"), (120, "B")])
def test_two_presses_within_100_ms_are_one_timed_from_the_first(board, apart, counts_as):
    expected = 0
    for _ in range(10):
        expected += 1 if board.next_symbol() == counts_as else -2
        board.wait(200)
        board.do("B")
        board.wait(apart - 20)
        board.do("A")
    assert board.results() == (expected, pytest.approx(210, abs=10))


def test_a_held_button_or_an_earlier_shake_answers_nothing(board):
    board.wait(100)
    board.do("shake")
    board.button("A", "down")
    board.wait(3000)
    board.button("A", "up")
    board.wait(5000)
    assert board.display() in SYMBOLS
