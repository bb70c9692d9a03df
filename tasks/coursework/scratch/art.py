"""The game's costumes, as SVG. They keep to plain shapes, which Scratch's paint editor can change."""

import random

REPEAT = 360  # the walls' pattern is as tall as the stage

_INK = "#1b1640"
_OUTLINE = f'stroke="{_INK}" stroke-width="2" stroke-linejoin="round"'
_GEMS = [("#ff7ac8", "#ffd0ec"), ("#4fe3d0", "#d2fff8"), ("#ffc94d", "#fff1c2")]


def _svg(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">{body}</svg>'
    )


def backdrop() -> str:
    return _svg(
        480,
        360,
        """<defs><linearGradient id="water" x1="0" y1="0" x2="480" y2="0" gradientUnits="userSpaceOnUse">
          <stop offset="0" stop-color="#1c3c8c"/><stop offset="0.5" stop-color="#2b9fd0"/>
          <stop offset="1" stop-color="#1c3c8c"/></linearGradient></defs>
        <rect width="480" height="360" fill="url(#water)"/>""",
    )


def walls() -> str:
    """Both walls and the ripples between them. The lower half repeats the upper."""
    chance = random.Random(4)
    left, right = _wall(chance), _wall(chance)
    ripples = "".join(
        f'<path d="M{chance.randint(70, 385)} {y}q6 5 12 0t12 0" fill="none" stroke="#bff1ff" '
        'stroke-width="2" stroke-linecap="round" opacity="0.35"/>'
        for y in range(10, REPEAT, 24)
    )
    pattern = f'{ripples}{left}<g transform="translate(480 0) scale(-1 1)">{right}</g>'
    return _svg(480, 2 * REPEAT, f'{pattern}<g transform="translate(0 {REPEAT})">{pattern}</g>')


def _wall(chance: random.Random) -> str:
    shapes = []
    for color, reach in [("#7a63c4", 44), ("#56449c", 32), ("#3a2d73", 17)]:
        edge = " ".join(f"{reach + chance.randint(-8, 6)},{y}" for y in range(24, REPEAT, 24))
        # One step past the end, so that no hairline shows where two copies meet.
        end = f"{reach},{REPEAT} {reach},{REPEAT + 1} 0,{REPEAT + 1}"
        shapes.append(f'<polygon points="0,0 {reach},0 {edge} {end}" fill="{color}"/>')
    for y in range(45, REPEAT, 90):
        shapes.append(_crystals(chance.randint(12, 22), y + chance.randint(-14, 14), *chance.choice(_GEMS)))
    return "".join(shapes)


def _crystals(x: int, y: int, color: str, shine: str) -> str:
    glow = "".join(f'<circle cx="{x + 9}" cy="{y}" r="{r}" fill="{color}" opacity="0.1"/>' for r in (19, 25))
    return glow + "".join(
        f'<g transform="translate({x} {y}) rotate({angle}) scale({size})">'
        f'<polygon points="0,-3 18,-5 26,0 18,5 0,3" fill="{color}"/>'
        f'<polygon points="0,-3 18,-5 26,0 0,0" fill="{shine}"/></g>'
        for angle, size in [(-70, 0.65), (48, 0.55), (14, 0.8), (-28, 1)]
    )


def rock() -> str:
    return _svg(
        60,
        60,
        f"""<polygon points="22,2 42,4 57,20 57,40 42,57 20,57 3,42 3,18" fill="#b9683f" {_OUTLINE}/>
        <polygon points="23,4 41,6 46,22 30,34 14,28 5,19" fill="#f0a868"/>
        <polygon points="41,6 55,21 55,39 40,42 30,34 46,22" fill="#d9864e"/>
        <polygon points="30,34 40,42 55,39 41,55 21,55" fill="#94502f"/>
        <circle cx="24" cy="16" r="3" fill="#d9864e"/><circle cx="15" cy="40" r="2.5" fill="#94502f"/>""",
    )


_BOARD = f"""<path d="M24 2C42 18 40 52 33 70H15C8 52 6 18 24 2Z" fill="#ffd93d" {_OUTLINE}/>
    <path d="M24 4L28 9V69H20V9Z" fill="#ff6b57"/>"""


def _face(eyes_and_mouth: str) -> str:
    return f"""<circle cx="24" cy="26" r="10" fill="#f2b58a" {_OUTLINE}/>
    <path d="M14 25C12 11 36 11 34 25C30 23 27 21 26 19C23 22 19 24 14 25Z" fill="#5c3420" {_OUTLINE}/>
    {eyes_and_mouth}"""


def _body(limbs: str, hands_y: int) -> str:
    return f"""<g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d="{limbs}" stroke="{_INK}" stroke-width="8"/>
      <path d="{limbs}" stroke="#22c39a" stroke-width="4.5"/>
    </g><rect x="18" y="34" width="12" height="17" rx="5" fill="#22c39a" {_OUTLINE}/>
    <circle cx="5" cy="{hands_y}" r="3.5" fill="#f2b58a" {_OUTLINE}/>
    <circle cx="43" cy="{hands_y}" r="3.5" fill="#f2b58a" {_OUTLINE}/>"""


def surfer() -> str:
    smile = f"""<circle cx="20" cy="27" r="1.5" fill="{_INK}"/>
    <circle cx="28" cy="27" r="1.5" fill="{_INK}"/>
    <path d="M21 31q3 3 6 0" fill="none" stroke="{_INK}" stroke-width="1.3" stroke-linecap="round"/>"""
    body = _body("M6 40L14 42L24 38L34 42L42 40M18 62L17 54L24 47L31 54L30 62", 40)
    return _svg(48, 72, _BOARD + body + _face(smile))


def wipeout() -> str:
    dazed = f"""<path d="M18 25l4 4m0-4l-4 4M26 25l4 4m0-4l-4 4" stroke="{_INK}" stroke-width="1.3"/>
    <circle cx="24" cy="32" r="1.8" fill="{_INK}"/>"""
    splash = "50,2 59,24 80,12 76,36 98,42 79,56 90,78 66,75 58,98 45,78 24,91 26,67 2,59 23,46 12,23 38,26"
    body = _body("M5 27L11 38L24 39L37 38L43 27M11 62L16 53L24 47L32 53L37 62", 26)
    return _svg(
        100,
        100,
        f"""<polygon points="{splash}" fill="#e6fbff" opacity="0.85"/>
        <g transform="translate(26 14)"><g transform="rotate(65 24 46)">{_BOARD}</g>
        {body}{_face(dazed)}</g>""",
    )


def banner(title: str, hint: str) -> str:
    return _svg(
        320,
        100,
        f"""<rect x="2" y="2" width="316" height="96" rx="18" fill="{_INK}"
          stroke="#ffd93d" stroke-width="3"/>
        <text x="160" y="50" text-anchor="middle"
          font-family="Marker" font-size="38" fill="#ffd93d">{title}</text>
        <text x="160" y="79" text-anchor="middle"
          font-family="Sans Serif" font-size="15" fill="#fff">{hint}</text>""",
    )
