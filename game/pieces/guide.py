"""What the prompt says in place of a game's own line: remarks and lessons. And the nudge."""

from collections.abc import Callable, Iterable, Sequence

from game.language import _
from game.pieces.effects import draw_hand, draw_magnifier
from game.pieces.helping import NUDGE_AFTER, Help
from game.pieces.lessons import Lesson, Teacher
from game.pieces.prompt import BAR, Icon, Remark, button_place, draw_prompt
from game.stage.audio.voice import Voice
from game.stage.buttons import repeat_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Point
from game.stage.input.widget import Widget


class Guide:
    """A remark comes before a lesson, and a lesson before a nudge."""

    def __init__(self, help: Help, voice: Voice) -> None:
        self.remark: Remark | None = None
        self._teacher, self._voice = Teacher(help.book), voice
        self._nudging = False

    @property
    def lesson(self) -> Lesson | None:
        return None if self.remark else self._teacher.lesson

    def follow(
        self, help: Help, lessons: Iterable[Lesson], hesitation: float, now: float, seconds: float
    ) -> None:
        """`hesitation` is how long a person has been asked without doing anything."""
        self._teacher.book = help.book
        if self.remark and not self.remark.lasts_at(now):
            self.remark = None
        if not self.remark:
            self._teacher.follow(lessons, seconds, self._voice.speaking)
        hesitant = help.nudges and hesitation > NUDGE_AFTER
        if hesitant and not self._nudging:
            self._voice.repeat()
        self._nudging = hesitant

    def move_on(self) -> None:
        """The player has acted."""
        self.remark, self._nudging = None, False
        self._teacher.move_on()

    def draw_prompt(
        self, canvas: Canvas, line: str, now: float, pictures_for: Callable[[str], Sequence[Icon]]
    ) -> str:
        """Gives the words that it shows."""
        lesson = self.lesson
        text, tone, since = self.remark or (
            Remark(lesson.text, "lesson", 0) if lesson else Remark(line, "plain", 0)
        )
        buttons = bool(canvas.repeat) + bool(lesson)
        draw_prompt(canvas, text, tone, now - since, buttons, pictures_for(text))
        if lesson:
            if lesson.passing:
                next_one = self._teacher.move_on
                canvas.offer(Widget("next-lesson", _("Next"), BAR, next_one, backdrop=True))
            round_button(
                canvas,
                "skip-lessons",
                _("No more lessons"),
                button_place(buttons - 1),
                self._teacher.skip_all,
                icon="common/icon-close",
                colour=PAPER,
                size=72,
            )
        repeat_button(canvas, button_place(0), 72)
        return text

    def draw_hand(self, canvas: Canvas, nudge: Callable[[], Point | None], now: float) -> None:
        if lesson := self.lesson:
            (draw_magnifier if lesson.passing else draw_hand)(canvas, lesson.at, now)
        elif self._nudging and not self.remark and (at := nudge()):
            draw_hand(canvas, at, now)
