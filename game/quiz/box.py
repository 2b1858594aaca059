"""Quiz buzzers on the shelf."""

from pathlib import Path
from typing import ClassVar, Self

from game.config.language import N_
from game.config.settings import Settings
from game.quiz.lines import BRIEFING
from game.quiz.night.play import QuizNight
from game.quiz.night.scoring import QuizScoring
from game.quiz.night.setting import NightRules
from game.quiz.options import PAGES
from game.quiz.play import Quiz
from game.quiz.questions.choosing import Choosing
from game.quiz.questions.files import QUESTIONS
from game.quiz.questions.question import Sheet
from game.table.box import Box
from game.table.plan import Plan
from game.table.room import Room
from game.ui.menu import Item

CONFERRING_S = 30


class QuizBox(Box):
    pieces = Sheet
    play = Quiz
    has_bots = False
    icon = "🛎"
    about = N_("Our questions, or yours")
    briefing = BRIEFING
    takes_a_quizmaster = True
    rules = NightRules
    options = PAGES
    files = (QUESTIONS,)
    scoring = QuizScoring()
    # With no questions, it needs a host.
    suits_a_kiosk = False
    kiosk_rules: ClassVar = {"short_quiz": True, "quiz_questions": 6, "answer_s": 15.0}

    @classmethod
    def make(cls, data_folder: Path) -> Self:
        return cls(data_folder)

    def __init__(self, data_folder: Path = Path()) -> None:
        self._choosing = Choosing(data_folder)
        self._has_questions = False

    @property
    def next_play(self) -> type[Quiz | QuizNight]:
        return QuizNight if self._has_questions else Quiz

    def get_ready(self, settings: Settings) -> None:
        self._choosing.get_ready(settings)
        self._has_questions = bool(settings.file(QUESTIONS.key))

    def forget_file(self, key: str) -> None:
        if key == QUESTIONS.key:
            self._choosing.forget()

    def lobby_items(self, room: Room) -> list[Item]:
        return self._choosing.lobby_items(room)

    def is_discussing(self, play: Quiz | QuizNight) -> bool:
        """A sheet that gives a question minutes expects the teams to confer."""
        return isinstance(play, QuizNight) and (play.game.question.seconds or 0) > CONFERRING_S

    def close(self) -> None:
        self._choosing.close()

    def pack(self, settings: Settings) -> Sheet:
        return self._choosing.take(settings)

    def open(self, plan: Plan) -> Quiz | QuizNight:
        if plan.has_quizmaster or plan.pieces[self.name].questions:
            return QuizNight(plan, self._choosing.built_in)
        return Quiz(plan)
