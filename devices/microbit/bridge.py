# ruff: noqa: F403, F405
# mypy: ignore-errors
"""MicroPython, for the board: it reports the inputs and obeys the computer. It must fit a V1's 8 KB.

`raw_repl.py` sends it a statement at a time, without the comments. docs/microbit.md has the protocol.
"""

import music
from microbit import *

watched = {}


def say(text):
    print(text, sum(bytes(text, "utf8")) % 97)


def find(name):
    names = name.split(".")
    found = globals()[names[0]]
    return getattr(found, names[1]) if len(names) > 1 else found


def show(digits):
    display.show(Image(5, 5, bytes(int(digit) for digit in digits)))


def power(on):
    if on != display.is_on():
        (display.on if on else display.off)()


def tone(hz, ms):
    if hz:
        music.pitch(hz, ms, wait=False)
    else:
        music.stop()


def watch(name):
    watched[name] = None


def forget(name):
    watched.pop(name)


def obey(name, *words):
    # Whatever fails, such as a V2's function on a V1, the bridge goes on.
    try:
        if name in ("show", "watch", "forget"):
            find(name)(words[0])
        else:
            find(name)(*[getattr(pin0, word) if word > "A" else int(word) for word in words])
    except Exception:
        return


def measure(again):
    for name in watched:
        try:
            value = int(find(name)())
        except Exception:
            value = watched[name] or 0
        if again or value != watched[name]:
            watched[name] = value
            say("v %s %d" % (name, value))  # noqa: UP031


def take(line, done):
    # Commands count in order, so one that was damaged is sent again, with all that followed it.
    try:
        text, check = line.rsplit(b" ", 1)
        if sum(text) % 97 == int(check):
            words = str(text, "utf8").split()
            if int(words[0]) == (done + 1) % 100:
                obey(*words[1:])
                return (done + 1) % 100
    except Exception:
        return done
    return done


def serve():
    line = b""
    a = b = shakes = done = due = beat = 0
    while line != b"q\n":
        before = a, b, done
        if line[-1:] == b"\n" or len(line) > 64:
            done = take(line, done)
            line = b""
        # These count every change, so they are odd while the button is down.
        a += button_a.is_pressed() != a % 2
        b += button_b.is_pressed() != b % 2
        now = running_time()
        if now >= due or before != (a, b, done):
            shakes += accelerometer.was_gesture("shake")
            say("s %d %d %d %d %d %d %d %d" % ((now, done, a, b, shakes) + accelerometer.get_values()))  # noqa: RUF005, UP031
        if now >= due:
            due = now + 20
            beat += 1
            measure(beat % 50 == 0)
        if uart.any():
            line += uart.readline() or b""
        else:
            sleep(1)
    music.stop()
