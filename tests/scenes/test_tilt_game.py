import pytest

TARGETS = {(x, y) for x in range(5) for y in range(5)} - {(2, 2)}
PASS = 0.5


def place_of(bit, brightness):
    return next((row.index(brightness), y) for y, row in enumerate(bit.pixels) if brightness in row)


def tones(run, since):
    return [entry.args for entry in run.log if entry.action == "play_tone" and entry.time >= since]


def directions(cue):
    """All that the player knows: low pairs are sideways, high ones along, and rising is right or forward."""
    x = y = 0
    for first, second in zip(cue[::2], cue[1::2], strict=True):
        rising = 1 if second["hz"] > first["hz"] else -1
        x, y = (rising, y) if first["hz"] < 700 else (x, -rising)
    return x, y


def win_by_ear(run, tilt):
    """Starts a round, and gives the cues heard. It stops at a tune that is longer than any cue."""
    start, cues = run.time, []
    run.press("a", 0.001)
    run.until(lambda: tones(run, start), 1)
    chirp = run.log[-1].time
    run.advance(chirp + 0.15 - run.time)
    assert min(tone["hz"] for tone in tones(run, start)) >= 2000
    for _ in range(4):
        start = run.time
        run.advance(PASS - 0.1)
        cue = tones(run, start)
        if cue[0]["duration"] > 0.1:
            run.advance(3)
            return cues
        cues.append(cue)
        tilt(*directions(cue))
        run.advance(0.1)
    raise AssertionError("the player is lost")


def test_a_player_who_only_listens_wins_for_all_24_targets(play):
    run, won = play("tilt_game"), set()
    bit = run["bit"]
    for _ in range(300):
        bit.simulate(tilt=(0, 0))
        cues = win_by_ear(run, lambda x, y: bit.simulate(tilt=(600 * x, 600 * y)))
        assert run.output.endswith("Found it! Press A to play again.\n")
        x, y = place_of(bit, 9)
        assert len(cues) == max(abs(x - 2), abs(y - 2))
        assert len(cues) == 1 or cues[0][0]["volume"] < cues[1][0]["volume"]
        won.add((x, y))
        if won >= TARGETS:
            break
    assert won == TARGETS


def test_it_is_quiet_before_a_round_and_after_one(play):
    run = play("tilt_game")
    run.advance(3)
    assert tones(run, 0) == []
    win_by_ear(run, lambda x, y: run["bit"].simulate(tilt=(600 * x, 600 * y)))
    rested, pixels = run.time, run["bit"].pixels
    run.advance(5)
    assert (tones(run, rested), run["bit"].pixels) == ([], pixels)


@pytest.mark.parametrize(
    ("key", "end"), [("left", (0, 2)), ("right", (4, 2)), ("up", (2, 0)), ("down", (2, 4))]
)
def test_the_arrow_keys_roll_the_player_to_the_edge(play, key, end):
    run = play("tilt_game", seed=1)
    run.click(run["bit"].button_a)
    assert place_of(run["bit"], 9) == (2, 2) and 2 not in place_of(run["bit"], 3)
    run.press(key, 3)
    assert place_of(run["bit"], 9) == end


def test_dragging_tilts_the_board(play):
    run = play("tilt_game", seed=1)
    bit = run["bit"]
    run.click(bit.button_a)
    run.drag(bit, to=(bit.x - 0.6, bit.y))
    run.advance(2)
    assert place_of(bit, 9) == (0, 2)
    run.assert_looks_like("pictures/tilt_game.png")
