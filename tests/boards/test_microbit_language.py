"""The same MicroPython, with the same expected results, on the virtual board and on the real firmware."""

import random
import threading

import pytest

from devices.link import Wire
from devices.microbit import raw_repl
from devices.microbit.firmware import FONT, PICTURES, TUNES
from devices.ports import MICROBIT, open_port
from tests.devices.microbit.emulator import FLAT_OUT, Emulator

IMPORTS = "from microbit import *\nimport music, random, time, utime\n"


@pytest.fixture(scope="module")
def emulated():
    with Emulator(clock=FLAT_OUT) as board, open_port(board.port, MICROBIT) as port:
        board.boot()
        yield Wire(port, board.port, threading.Event())


@pytest.fixture
def firmware(emulated, monkeypatch):
    """Runs source on a board that has just been restarted, and gives what it prints."""
    monkeypatch.setattr(raw_repl, "ANSWER_SECONDS", 60)

    def run(source):
        raw_repl.enter(emulated)
        return raw_repl.run(emulated, IMPORTS + source).replace("\r", "").strip()

    return run


@pytest.fixture
def virtual(write, play):
    def run(source):
        with play(write(source, "program.py", IMPORTS)) as playing:
            playing.finish()
            return playing["bit"].serial_output.strip()

    return run


@pytest.fixture(params=["virtual", "firmware"])
def board(request):
    return request.getfixturevalue(request.param)


VALUES = {
    "images": {
        "Image()": "Image('00000:00000:00000:00000:00000:')",
        "Image(''), Image('::'), Image('99\\n 9:1')": "(Image(''), Image('::'), Image('99:09:10:'))",
        "Image('9')": "Image('09990:90009:09990:00900:09000:')",
        "Image(2, 1, b'\\x03a')": "Image('39:')",
        "str(Image('12:34'))": repr("Image(\n    '12:'\n    '34:'\n)"),
        "Image('1789:') * 0.5, Image('19:') / 2": "(Image('1445:'), Image('15:'))",
        "Image('05:') / 0": "Image('99:')",
        "Image('19:') + Image('33:'), Image('19:') - Image('33:')": "(Image('49:'), Image('06:'))",
        "Image('123:456').crop(1, -1, 3, 3)": "Image('000:230:560:')",
        "Image.HEART == Image.HEART.copy()": "False",
        "Image.ALL_ARROWS[2] is Image.ARROW_E, Image.ALL_CLOCKS[0] is Image.CLOCK12": "(True, True)",
        "2 * Image.HEART": "TypeError",
        "Image.HEART * -1": "ValueError",
        "Image.HEART + Image(2, 2)": "ValueError",
        "Image.HEART.set_pixel(0, 0, 9)": "TypeError",
        "Image.HEART.get_pixel(5, 0)": "ValueError",
        "Image(2, 2, b'a')": "ValueError",
        "Image('9a')": "ValueError",
        "Image(1)": "TypeError",
    },
    "display": {
        "display.show(7), display.get_pixel(4, 0), display.get_pixel(4, 4)": "(None, 9, 0)",
        "display.off(), display.is_on(), display.get_pixel(4, 0), display.on()": "(None, False, 9, None)",
        "display.show('ab', 10, clear=True), display.get_pixel(0, 2)": "(None, 0)",
        "display.set_pixel(5, 0, 9)": "ValueError",
        "display.set_pixel(-1, 0, 9)": "ValueError",
        "display.set_pixel(0, 0, 10)": "ValueError",
        "display.set_pixel(1.0, 0, 9)": "TypeError",
        "display.show(None)": "TypeError",
        "display.show([1, 2])": "TypeError",
        "display.show('abc', 1.5)": "TypeError",
        "display.scroll(None)": "TypeError",
        "display.scroll([1])": "TypeError",
    },
    "pins": {
        "[pin.get_mode() for pin in (pin0, pin3, pin5, pin19)]": "['unused', 'display', 'button', 'i2c']",
        "pin1.get_pull()": "ValueError",
        "pin1.read_digital(), pin1.get_pull() == pin1.PULL_DOWN": "(0, True)",
        "pin1.set_pull(pin1.PULL_UP), pin1.read_digital(), pin5.read_digital()": "(None, 1, 1)",
        "pin1.write_analog(5.5), pin1.get_mode()": "(None, 'write_analog')",
        "pin1.get_analog_period_microseconds(), pin2.is_touched()": "(20000, False)",
        "display.off(), pin3.get_mode(), display.on()": "(None, 'unused', None)",
        "pin3.read_analog()": "ValueError",
        "pin5.write_digital(1)": "ValueError",
        "pin1.write_digital(2)": "ValueError",
        "pin1.write_analog(1024)": "ValueError",
        "pin1.set_analog_period(0)": "ValueError",
        "pin1.set_pull(7)": "ValueError",
        "pin8.read_analog()": "AttributeError",
    },
    "music": {
        "music.get_tempo(), music.BA_DING": "((120, 4), ('b5:1', 'e6:3'))",
        "music.set_tempo(bpm=90), music.get_tempo(), music.reset()": "(None, (90, 4), None)",
        "music.play('h4'), music.play('c4:x'), music.pitch(0, 10)": "(None, None, None)",
        "music.pitch(3906, 10)": "None",
        "music.pitch(3907, 10)": "ValueError",
        "music.pitch(440.5, 10)": "TypeError",
        "music.pitch(440, 10, pin=5)": "TypeError",
        "music.play(5)": "TypeError",
        "music.set_tempo(4)": "TypeError",
    },
    "the rest": {
        "button_a.is_pressed(), button_b.was_pressed(), button_a.get_presses()": "(False, False, 0)",
        "sleep(-1), sleep(1.5), time.sleep_ms(-1), time is utime": "(None, None, None, True)",
        "time.ticks_diff(1, 5), time.ticks_add(0, -1)": "(-4, 1073741823)",
        "scale(5, (0, 10), (0, 5)), scale(5, from_=(0, 10), to=(0, 5.0))": "(2, 2.5)",
        "random.randint(3, 3), random.randrange(4, 6, 2), random.choice('a')": "(3, 4, 'a')",
        "sleep('1')": "TypeError",
        "time.sleep_ms(1.5)": "TypeError",
        "time.time()": "AttributeError",
        "random.shuffle([])": "AttributeError",
        "random.randint(5, 1)": "ValueError",
        "random.randint(1.0, 2)": "TypeError",
        "random.choice([])": "IndexError",
        "random.getrandbits(31)": "ValueError",
        "accelerometer.was_gesture('wave')": "ValueError",
        "accelerometer.is_gesture(5)": "TypeError",
        "__import__('string')": "ImportError",
    },
}


@pytest.mark.parametrize("topic", VALUES)
def test_values_and_error_types(board, topic):
    source = f"""
for text in {list(VALUES[topic])}:
    try:
        print(repr(eval(text)))
    except Exception as error:
        print(repr(error).split('(')[0])
"""
    assert dict(zip(VALUES[topic], board(source).splitlines(), strict=True)) == VALUES[topic]


MILLISECONDS = {
    "display.scroll('')": 750,
    "display.scroll('Hi')": 1800,
    "display.scroll('Hi', monospace=True)": 2400,
    "display.scroll('a b', 100)": 1836,
    "display.scroll(1.5)": 2700,
    "display.scroll('\\xe9')": 2400,
    "display.scroll('Hello', wait=False)": 0,
    "display.show('H')": 0,
    "display.show('Hi')": 804,
    "display.show([Image.HEART])": 402,
    "display.show(['a', 'bc', 'd'])": 402,
    "display.show(Image.HEART, delay=500, clear=True)": 1008,
    "[display.clear() for _ in range(100)]": 600,
    "music.play('c4:4')": 500,
    "music.play(music.BA_DING)": 500,
    "music.pitch(440, 100)": 110,
    "music.pitch(440), music.stop()": 0,
    "sleep(250)": 250,
    "time.sleep(0.25)": 250,
}


def test_timings(board):
    source = f"""
for text in {list(MILLISECONDS)}:
    call = eval('lambda: (' + text + ')')
    start = running_time()
    call()
    print(running_time() - start)
"""
    taken = dict(zip(MILLISECONDS, map(int, board(source).split()), strict=True))
    assert taken == pytest.approx(MILLISECONDS, abs=18)


def test_every_picture_letter_and_tune_is_the_firmware_s(virtual, firmware):
    source = f"""
for name in {" ".join(PICTURES)!r}.split():
    print(repr(getattr(Image, name)))
for code in range(1, 128):
    print(repr(Image(chr(code))))
for name in {" ".join(TUNES)!r}.split():
    print(*getattr(music, name))
"""
    assert virtual(source) == firmware(source) != ""


def test_text_scrolls_through_the_same_frames(virtual, firmware):
    source = f"""
text = {"".join(FONT)!r}
# The firmware's two clocks drift apart, and printing can hold it up. So it is a few letters at a time.
for first in range(0, len(text), 8):
    frames = bytearray(54)
    display.scroll(text[first : first + 8], 120, wait=False)
    start = running_time() + 50
    for frame in range(len(frames)):
        sleep(start + 120 * frame - running_time())
        for y in range(6):
            frames[frame] |= (display.get_pixel(4 if y < 5 else 0, y % 5) == 9) << y
    print(*frames)
"""
    frames = virtual(source)
    assert frames == firmware(source)
    assert len(set(frames.split())) > 40


@pytest.mark.parametrize("seed", range(3))
def test_random_work_on_images_agrees(virtual, firmware, seed):
    pick = random.Random(seed)

    def numbers(count, low=-2, high=5):
        return ", ".join(str(pick.randint(low, high)) for _ in range(count))

    lines = [f"a = Image('{pick.randrange(10**4)}:{pick.randrange(10**5)}:{pick.randrange(10**3)}')"]
    for _ in range(3):
        lines += [
            f"b = a.shift_{pick.choice(['left', 'right', 'up', 'down'])}({numbers(1, -2, 2)})",
            f"print(a.crop({numbers(2)}, {numbers(2, 1)}), a + b, a - b)",
            f"print(b.invert() * {pick.randint(0, 12) / 8})",
            f"a.blit(Image.GHOST * 0.5, {numbers(2, -1, 2)}, {numbers(2, 0, 3)}, {numbers(2, -1, 2)})",
        ]
    assert virtual("\n".join(lines)) == firmware("\n".join(lines)) != ""
