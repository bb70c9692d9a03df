"""A window that plays programs: it restarts them, shows their errors, and goes back to the menu."""

import math
import time
from typing import Self

from world.display import dialogs
from world.display.stickers import Sticker
from world.display.window import Happening
from world.running import endings
from world.running.explain import Explanation
from world.running.options import Options
from world.running.programs import Program, find_program
from world.running.projector import Closed, Projector
from world.running.run import Run
from world.running.viewport import moved
from world.scripts.clock import ticks


class Theatre:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.projector = Projector(options)
        self.has_menu = False
        self.run: Run | None = None
        self._trouble: Explanation | None = None
        self._closes_at = math.inf
        self._is_leaving = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.projector.close()

    def present(self, program: Program) -> int:
        """Plays until the user leaves, and gives the exit status."""
        status = endings.DONE
        try:
            with endings.interruptible(lambda: self.run):
                try:
                    self._begin(program)
                    self._is_leaving = False
                    while not self._is_leaving:
                        self._frame()
                except Closed:
                    pass
                except SystemExit as request:
                    status = endings.status_of(request)
                if self.run and self.options.screenshot:
                    self.run.screenshot(self.options.screenshot)
        finally:
            self._end()
        return endings.FAILED if self._trouble else status

    def _begin(self, program: Program) -> None:
        self._end()
        self.run, self._trouble, self._closes_at = Run(program, self.options), None, math.inf
        self.projector.load(self.run)
        self.run.start(self.projector.window.size)

    def _end(self) -> None:
        run, self.run = self.run, None
        self.projector.load(None)
        if run:
            run.close()

    def _frame(self) -> None:
        projector = self.projector
        happenings = projector.happenings()
        assert projector.viewport
        projector.viewport.follow(projector.whole, projector.window.pointer)
        for happening in happenings:
            self._handle(happening)
        self._advance()
        projector.show(projector.whole, self._stickers())
        projector.rest()

    def _advance(self) -> None:
        run, seconds = self.run, self.options.seconds
        assert run
        limit = math.inf if seconds is None else ticks(seconds)
        if not self._trouble:
            try:
                self.projector.advance(run, limit)
            except (Closed, SystemExit, KeyboardInterrupt):
                raise
            except BaseException as error:
                if error is not run.stage.scheduler.failure:
                    raise
                self._trouble = endings.report_failure(run, error)
                self.projector.speaker.hush()
                self._closes_at = time.perf_counter() + ((seconds or math.inf) - run.stage.clock.seconds)
        self._is_leaving |= run.stage.clock.now >= limit or time.perf_counter() > self._closes_at

    def _handle(self, happening: Happening) -> None:
        projector, viewport = self.projector, self.projector.viewport
        assert viewport and self.run
        kind, name, is_down = happening
        if kind == "key" and is_down and not viewport.uses(name):
            if name == "r":
                self._begin(find_program(self.run.program.path))
                return
            if name == "f11" or (name == "escape" and projector.window.is_fullscreen and not self.has_menu):
                projector.window.toggle_fullscreen()
            elif name == "escape":
                self._is_leaving = True
        projector.pass_on(happening)

    def _stickers(self) -> list[Sticker]:
        box, trouble = self.projector.whole, self._trouble
        if not trouble:
            return []
        footer = "Mend it and save, then press R to run it again."
        words = (trouble.place, trouble.code, trouble.problem, trouble.advice, footer)
        return moved([dialogs.error_box(*words, (box.width, box.height))], box)
