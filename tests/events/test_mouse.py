import pytest
from pytest import approx

from world import *


def test_a_click_on_a_part_gives_the_thing_listed(run):
    fan, clicked = Fan(), []
    when_clicked(fan, clicked.append)
    when_clicked(fan.low_button, lambda label, thing: clicked.append((label, thing)), "low")
    run.click(fan.high_button)
    run.click(fan.low_button)
    assert clicked == [fan, fan, ("low", fan.low_button)]


def test_a_list_may_change_and_anything_is_any_thing(run):
    boxes, listed, any_at_all = [Box(at=(-2, 0))], [], []
    when_clicked(boxes, listed.append)
    when_clicked(ANYTHING, any_at_all.append)
    boxes.append(Box(at=(2, 0)))
    bunny = Bunny()
    for thing in (boxes[1], bunny.left_ear):
        run.click(thing)
    assert (listed, any_at_all) == ([boxes[1]], [boxes[1], bunny])


def test_a_decorator_gives_back_the_function_and_a_call_gives_a_handle(run):
    box, calls = Box(), []

    @when_clicked(box)
    @when_key("a")
    def note(times=1):
        calls.append(times)

    handle = when_clicked(box, note, 5)
    run.click(box)
    handle.stop()
    run.click(box)
    run.press("a")
    note(7)
    assert calls == [1, 5, 1, 1, 7]


@pytest.mark.parametrize(
    ("repeat", "starts"), [("queue", [0, 1]), ("ignore", [0]), ("overlap", [0, 0.05, 0.1])]
)
def test_firing_again_while_still_running(run, repeat, starts):
    box, began = Box(), []
    when_clicked(box, lambda: (began.append(scene.time), wait(1)), repeat=repeat)
    for _ in range(3):
        run.click(box)
    run.finish()
    assert began == starts


def test_different_things_do_not_wait_for_each_other(run):
    boxes = [Box(at=(-1, 0)), Box(at=(1, 0))]
    when_clicked(boxes, lambda box: box.say("hi"), repeat="ignore")
    for box in boxes:
        run.click(box)
    assert [e.thing for e in run.log] == ["box", "box 2"]


def test_clicks_go_through_picking(run):
    hidden, clicked = Box(0.3, 0.3, 0.3), []
    wall = Box(4, 0.1, 4, at=(0, -1))
    when_clicked(ANYTHING, clicked.append)
    with pytest.raises(AssertionError, match="behind box 2"):
        run.click(hidden)
    with pytest.raises(AssertionError, match="out of view"):
        run.click(Box(at=(50, 0)))
    wall.visible = False
    run.click(hidden)
    hidden.visible = False
    run.click(hidden)
    assert clicked == [hidden]


def test_the_hole_in_a_ring_is_not_the_ring(run):
    ring, inside, clicked = Torus(2), Box(0.2, 0.2, 0.05), []
    when_clicked(ANYTHING, clicked.append)
    run.click(inside)
    run.click(ring)
    assert clicked == [inside, ring]


def test_dragging_moves_only_what_is_let_and_is_no_click(run):
    bunny, rock, clicked = Bunny(at=(1, 1, 0.5)), Rock(at=(-3, 0)), []
    handle = let_mouse_move(bunny)
    when_clicked(bunny, clicked.append)
    run.drag(bunny, to=(-1, -2), seconds=1)
    run.drag(rock, to=(0, 0))
    assert (bunny.position, rock.position, run.time, clicked) == (approx((-1, -2, 0.5)), (-3, 0, 0), 1.5, [])
    run.click(bunny)
    assert clicked == [bunny]
    handle.stop()
    run.drag(bunny, to=(2, 0))
    assert bunny.position == approx((-1, -2, 0.5))


def test_the_mouse_says_where_it_is(run):
    disc, seen = Disc(at=(2, 1)), []
    assert mouse.position is None
    when_clicked(disc, lambda: seen.append(mouse.is_down))
    run.click(disc)
    assert mouse.position == approx((2, 1, 0), abs=0.03)
    assert (seen, mouse.is_down) == ([True], False)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("when_clicked(fan, spin())", "leave them off"),
        ("when_clicked(fan, two)", r"two\(\) needs a and b"),
        ("when_clicked(fan, spin, 1)", "takes no arguments"),
        ("every(1, lambda a: 0)", "nothing to give"),
        ("when_clicked(spin)", "which thing"),
        ("when_clicked('fan', spin)", "must be a thing"),
        ("when_key('spcae', spin)", 'Did you mean "space"'),
        ("when_key('left arrow', spin)", 'Did you mean "left"'),
        ("when(fan.x > 1, spin)", "lambda"),
        ("when_clicked(fan, spin, repeat='queu')", 'Did you mean "queue"'),
    ],
)
def test_mistakes_teach(script, line, words):
    with pytest.raises((TypeError, ValueError), match=words) as caught:
        script(f"fan = Fan()\ndef spin(): pass\ndef two(a, b): pass\n{line}")
    assert "line 5" in caught.value.__notes__[0]
