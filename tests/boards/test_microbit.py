"""The virtual micro:bit as a thing: its inputs, the mouse and keys, and how it looks."""

import math

import numpy as np
import pytest
from hypothesis import given, strategies as st

from world import *


@pytest.fixture
def bit(run):
    return Microbit(size=3)


def test_it_is_twenty_times_life_size_with_three_parts(run):
    bit = Microbit()
    assert (bit.width, bit.height) == pytest.approx((1.032, 0.84), abs=0.02)
    assert list(bit.parts) == [bit.button_a, bit.button_b, bit.pin_logo]
    assert (bit.name, bit.is_real, bit.connected, run.done) == ("microbit", False, True, True)


def test_the_mouse_presses_buttons_and_touches_the_logo(run, bit):
    heard = []
    when_pressed(bit.button_b, heard.append, "B")
    when(bit.pin_logo.is_touched, heard.append, "logo")
    for piece in (bit.button_b, bit.pin_logo, bit.button_a):
        run.click(piece)
    assert (heard, bit.button_a.get_presses(), bit.button_a.is_pressed()) == (["B", "logo"], 1, False)


def test_keys_press_one_button_or_both_and_shake(run, bit):
    heard = []
    when_changed(lambda: "a" * bit.button_a.is_pressed() + "b" * bit.button_b.is_pressed(), heard.append)
    when_shaken(bit, heard.append, "shake")
    for key in ("a", "B", "space", "s"):
        run.press(key)
        run.advance(0.1)
    assert heard == ["a", "", "b", "", "ab", "", "shake"]


@pytest.mark.parametrize(
    ("key", "gesture"), [("left", "left"), ("right", "right"), ("up", "down"), ("down", "up")]
)
def test_an_arrow_key_lowers_that_edge_while_it_is_held(run, bit, key, gesture):
    run.press(key, 0.5)
    run.advance(0.5)
    assert bit.accelerometer.get_gestures() == (gesture, "face up")


def test_a_drag_tilts_it_until_a_click_levels_it(run, bit):
    run.drag(bit, to=(0.6, -0.6))
    x, y, z = bit.accelerometer.get_values()
    assert x > 200 and y > 100 and math.hypot(x, y, z) == pytest.approx(1000, abs=2)
    run.advance(0.2)
    assert bit.button_b.y > bit.button_a.y + 0.2
    assert (bit.position, bit.heading) == ((0, 0, 0), 0)
    run.click(bit)
    assert bit.accelerometer.get_values() == (0, 0, -1000)


def test_keys_go_to_the_board_last_clicked_unless_the_script_uses_them(run):
    first, second = Microbit(at=(-1, 0)), Microbit(at=(1, 0))
    when_key("b", print)
    run.press("a")
    run.click(second)
    for key in "aab":
        run.press(key)
    assert [bit.button_a.get_presses() for bit in (first, second)] == [1, 2]
    assert not second.button_b.was_pressed()


def test_an_unseen_board_takes_only_a_and_b(run):
    bit = Microbit(visible=False)
    for key in ("a", "space", "s", "left"):
        run.press(key, 0.3)
    assert (bit.button_a.get_presses(), bit.accelerometer.get_gestures()) == (1, ("face up",))


def test_leds_glow_where_and_as_brightly_as_they_are_set(run, bit):
    camera.look_at_whole(bit, duration=0)
    dark = run.frame().astype(int)

    def glow(x, y, brightness):
        bit.display.show(Image())
        bit.display.set_pixel(x, y, brightness)
        red = np.clip(run.frame().astype(int) - dark, 0, None)[..., 0]
        rows, columns = np.nonzero(red > 10)
        return columns.mean(), rows.mean(), red.sum()

    (left, top, full), (right, bottom, _), (_, _, dim) = glow(0, 0, 9), glow(4, 4, 9), glow(0, 0, 3)
    assert left < right - 40 and top < bottom - 40 and 0 < dim < full / 2
    bit.display.off()
    assert (run.frame() == dark).all()


def test_simulated_values_hold(run, bit):
    bit.simulate(light=7, sound=200, temperature=-3, compass=450, logo=True, pins={0: 512, 1: True, 2: 100})
    run.advance(5)
    assert (bit.display.read_light_level(), bit.microphone.sound_level(), bit.temperature()) == (7, 200, -3)
    assert (bit.compass.heading(), bit.compass.get_y(), bit.pin_logo.is_touched()) == (90, 0, True)
    assert (bit.pin0.read_analog(), bit.pin1.is_touched(), bit.pin2.read_digital()) == (512, True, 0)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"gesture": "shaek"}, 'Did you mean "shake"'),
        ({"tilt": 5}, "thousandths of g"),
        ({"tilt": (0, math.nan, 0)}, "ordinary number"),
        ({"light": 256}, "from 0 to 255"),
        ({"pins": {17: 0}}, "no pin 17"),
        ({"pins": {0: 1024}}, "from 0 to 1023"),
        ({"b": "yes"}, "True or False"),
    ],
)
def test_a_wrong_input_is_named_and_changes_nothing(bit, inputs, message):
    with pytest.raises((TypeError, ValueError), match=message):
        bit.simulate(a=True, **inputs)
    assert not bit.button_a.is_pressed()


def test_a_posture_must_last_and_a_gesture_happens_once(run, bit):
    sensor = bit.accelerometer
    run.advance(1)
    for seconds in (0.1, 0.2):
        bit.simulate(tilt=(0, 0, 0))
        run.advance(seconds)
        bit.simulate(tilt=(0, 0, -1000))
        run.advance(0.2)
    bit.simulate(gesture="shake")
    assert sensor.current_gesture() == "shake"
    run.advance(1)
    assert sensor.get_gestures() == ("face up", "freefall", "face up", "shake", "face up")
    bit.simulate(tilt=(0, 0, 3500))
    assert (sensor.was_gesture("3g"), sensor.was_gesture("6g"), sensor.get_z()) == (True, False, 2048)


@pytest.mark.parametrize(("seconds", "shaken"), [(0.05, True), (0.3, False)])
def test_only_quick_swings_make_a_shake(run, bit, seconds, shaken):
    for x in [900, -900] * 3:
        bit.simulate(tilt=(x, 0))
        run.advance(seconds)
    assert bit.accelerometer.was_gesture("shake") == shaken


def test_its_outputs_are_steps_of_a_block(script):
    run = script("""
        bit, bunny = Microbit(), Bunny()
        with together():
            bunny.hop()
            bit.music.pitch(440, 490)
            with in_order():
                bit.display.scroll("Hi")
                bit.display.show(Image.SQUARE)
    """)
    run.advance(1.79)
    assert run["bit"].pixels[0] == [0] * 5
    run.finish()
    assert (run.time, run["bit"].pixels[0]) == (1.8, [9] * 5)


def test_a_new_picture_ends_an_animation(run, bit):
    bit.display.scroll("for ever", wait=False, loop=True)
    run.advance(30)
    bit.display.show(Image.SQUARE)
    run.advance(1)
    assert bit.pixels[0] == [9] * 5


@given(st.text(max_size=6), st.integers(-10, 200), st.booleans())
def test_any_text_scrolls_in_whole_ticks_and_leaves_the_display_dark(run, bit, text, delay, monospace):
    start = run.time
    bit.display.scroll(text, delay, monospace=monospace)
    columns = (run.time - start) * 1000 / (6 * max(math.ceil(delay / 6), 1))
    assert columns == pytest.approx(round(columns))
    assert 5 <= round(columns) <= max(6 * len(text.encode()) + 4, 5)
    assert bit.pixels == [[0] * 5] * 5


@given(st.text(max_size=6) | st.binary(max_size=6))
def test_no_note_is_refused(run, bit, note):
    start = run.time
    bit.music.play(note)
    assert 0.0199 < run.time - start < 21


def test_events_name_what_they_need(bit):
    with pytest.raises(TypeError, match=r"bit\.button_a"):
        when_pressed(bit, print)
    with pytest.raises(TypeError, match="needs a micro:bit"):
        when_shaken(Bunny(), print)
    with pytest.raises(TypeError, match='port="auto"'):
        Microbit(port=3)
    with pytest.raises(RuntimeError, match="cannot be copied"):
        bit.copy()


def test_a_real_window_s_keys_and_mouse_reach_a_program(screen, write):
    program = """
        while True:
            print(button_a.was_pressed() * "pressed", accelerometer.get_gestures())
            sleep(200)
    """
    started = screen.open(
        "run", write(program, "program.py", "from microbit import *\n"), "--size", "640x360"
    )
    started.prints("face up")
    screen.key("a")
    started.prints("pressed")
    screen.move(320, 200)
    screen.xdotool("mousedown", 1)
    started.prints("\n", times=started.stdout.count("\n") + 3)
    screen.move(150, 200)
    started.prints("left")
