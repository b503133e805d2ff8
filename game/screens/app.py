"""Ties the screens together, and them to what is stored."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game import language, today
from game.language import N_, _
from game.pieces.box import Box
from game.pieces.finale import Finale
from game.pieces.helping import Help
from game.pieces.keepsakes import Worn
from game.pieces.question import Answer
from game.screens.album.rewards import Gifts, reward
from game.screens.answer_cards import faces
from game.screens.demo import Rerun
from game.screens.dialog import Dialog
from game.screens.how_to_play import HowToPlay
from game.screens.pads import Pads
from game.screens.pause import Pause
from game.screens.phones.service import Phones
from game.screens.policy import Policy
from game.screens.results import Results
from game.screens.saved_games import SavedGames
from game.screens.seating.cards import NO_CHAIR
from game.screens.seating.plan import dressed, first_setup, for_challenge
from game.screens.seating.seating import Reseating, Seating
from game.screens.settings import SettingsScreen
from game.stage.buttons import Handler
from game.stage.drawing.palette import GREEN, LILAC, MINT, ORANGE, PINK, SKY, YELLOW
from game.stage.stage import Stage
from game.storage import components, journals
from game.storage.family import Lessons, remember_setup
from game.storage.files import Trouble
from game.storage.household import Household
from game.storage.records import BestGame
from game.table import playback
from game.table.chance import fresh_seed
from game.table.match import AnyMatch, Match
from game.table.seating import Seat, Setup
from game.table.session import AnySession, Session

if TYPE_CHECKING:
    from game.storage.challenges import ChallengeFile

HOUSEHOLD_TROUBLES = {
    Trouble.RECOVERED: N_(
        "Your settings or trophies were damaged, so we went back to the copy before."
    ),
    Trouble.DAMAGED: N_("Sorry, your settings or trophies were damaged, and start afresh."),
    Trouble.NEWER: N_(
        "Your settings or trophies are from a newer Topple Table. They are left as they are."
    ),
    Trouble.UNREADABLE: N_(
        "Your settings or trophies cannot be read just now. We will keep trying."
    ),
}
UNSAVED = N_("Your settings or trophies cannot be saved just now. We will keep trying.")


def _as_begun(match: AnyMatch) -> Setup:
    """A house rule that was agreed in mid-game holds for that game only."""
    return replace(match.setup, house_rules=match.journal.opening.setup.house_rules)


class App:
    def __init__(
        self, stage: Stage, boxes: Mapping[str, Box], home: Household, policy: Policy | None = None
    ) -> None:
        self.stage, self.boxes, self.home = stage, boxes, home
        self._policy = policy or Policy(stage)
        self.components: dict[str, object] = {}
        """From the command line, by game id."""
        self.match: AnyMatch | None = None
        """The one on the table."""
        self.session: AnySession | None = None
        self._starters: dict[int, int] = {}
        """The seat that is to start the next match unasked, by that match's seed."""
        self._told_unsaved = False
        self.saved_games = SavedGames(stage, home, self._policy.places, self.sit_down)
        self._gifts = Gifts()
        self._fresh: AnyMatch | None = None
        self._seed_from_the_map: int | None = None
        self.phones = Phones(stage, home, self._policy, self._lay_table)
        stage.on_fullscreen = lambda on: self.home.settings.change(fullscreen=on)
        stage.art.prepare((*boxes, "album", "room", "journey"))
        self.apply_settings()

    def apply_settings(self) -> None:
        self._policy.apply(self.home.settings.now)

    def show_shelf(self) -> None:
        self.match = self.session = None
        self.phones.leave_table()
        boxes = self._policy.on_offer(self.boxes)
        saved = {box.id for box in boxes if self.saved_games.any_waits(box.id)}
        self.stage.show(self._policy.shelf(boxes, saved, self.open_box, self.shelf_choices))
        self._mind_the_files()

    def welcome(self) -> None:
        """The shelf, and a word if anything stored could not be read."""
        self.show_shelf()
        if troubles := [stored.trouble for stored in self.home.kept if stored.trouble]:
            worst = max(troubles, key=lambda trouble: trouble.value)
            self._warn(_(HOUSEHOLD_TROUBLES[worst]))

    def shelf_choices(self) -> Sequence[Answer]:
        usual = (
            Answer("trophies", _("Trophies"), "common/icon-trophy", self._show_trophies, YELLOW),
            Answer("settings", _("Settings"), "common/icon-settings", self.show_settings, MINT),
            Answer("quit", _("Quit"), "common/icon-quit", self.stage.quit, PINK),
        )
        return self._policy.shelf_choices(usual)

    def pause_choices(self) -> Sequence[Answer]:
        assert self.match is not None
        match, box = self.match, self.boxes[self.match.game.id]
        seats, pages = match.setup.seats, partial(self._show_pages, box)
        restart = partial(self.saved_games.ask_to_restart, match, self.again)
        choices = [
            Answer("how-to-play", _("How to play"), "common/rule-book", pages, YELLOW),
            Answer("lessons", _("Teach us again"), "common/show-me", self._teach_again, ORANGE),
            Answer("players", _("Players"), faces(seats), self._show_reseating, SKY),
            Answer("settings", _("Settings"), "common/knobs", self.show_settings, MINT),
            Answer("start-again", _("Start again"), "common/game-into-bin", restart, PINK),
            Answer(
                "shelf", _("Back to the shelf"), "common/boxes-on-shelf", self.show_shelf, LILAC
            ),
        ]
        if self.phones.offered(box, match.setup):
            phones = partial(self.phones.show, box, seats)
            choices.insert(3, Answer("phones", _("Use phones"), "common/phone-cards", phones, SKY))
        if self.stage.input.pads.present and match.setup.people:
            pads = partial(self.stage.push, Pads(self.stage, seats))
            choices.insert(3, Answer("pads", _("Pads"), "common/pad-0", pads, SKY))
        if back := self.saved_games.way_back(box):
            picture = "common/game-out-of-bin"
            choices.insert(-1, Answer("bring-back", _("The game before"), picture, back, SKY))
        return self._policy.pause_choices(choices)

    def open_box(self, box: Box) -> None:
        self._policy.open_box(partial(self._offer_games, box, partial(self._show_seating, box)))

    def play(self, box: Box, setup: Setup, seed: int | None = None, parts: object = None) -> None:
        """Straight to a new table, unless games of that box are waiting."""
        self.show_shelf()
        self._offer_games(box, partial(self.start, box, setup, seed, parts))

    def start(self, box: Box, setup: Setup, seed: int | None = None, parts: object = None) -> None:
        """With `parts` in place of the components that the family plays with."""
        game = box.game()

        def begin(parts: object) -> None:
            match = Match.new(game, parts, setup, fresh_seed() if seed is None else seed)
            self._fresh = match
            self.phones.begin(box, match.snapshot.seed)
            self.sit_down(match, new_seats=True)

        if parts is not None:
            begin(parts)
        elif box.id in self.components:
            begin(self.components[box.id])
        elif box.id not in self.home.settings.now.own_components:
            begin(components.built_in(game))
        else:
            try:
                begin(components.load(game, self.home.own_components(box.id)))
            except components.BadComponents as error:
                self._offer_standard_box(str(error), partial(begin, components.built_in(game)))

    def start_todays_table(self, box: Box, setup: Setup) -> None:
        """With the standard box and no house rules, or the deal would not be everyone's."""
        seed, plain = today.seed_of(self._policy.today), replace(setup, house_rules=())
        remember_setup(self.home.family, box.id, setup)
        self.start(box, plain, seed, components.built_in(box.game()))

    def begins_afresh(self, match: AnyMatch) -> bool:
        """Whether it has just been dealt, and is yet to be laid."""
        return match is self._fresh

    def sit_down(self, match: AnyMatch, *, new_seats: bool = False) -> None:
        self._policy.admit(match, partial(self._lay_table, match), new_seats=new_seats)

    def again(self) -> None:
        assert self.match is not None
        game, last = self.match.game, self.match.snapshot
        self.sit_down(Match.new(game, last.components, _as_begun(self.match), fresh_seed()))

    def play_again(self) -> None:
        """As `again`, but the start passes to the next person."""
        assert self.match is not None
        game, last, seed = self.match.game, self.match.snapshot, fresh_seed()
        starter = self.match.next_starter()
        self._starters = {} if starter is None else {seed: starter}
        setup = replace(
            _as_begun(self.match), seats=dressed(self.home.family.now, last.setup.seats)
        )
        self.sit_down(Match.new(game, last.components, setup, seed))

    def show_settings(self) -> None:
        own_box = self._show_own_box if self._policy.opens_files else None
        self.stage.push(SettingsScreen(self.stage, self.home.settings, self.changed, own_box))

    def changed(self) -> None:
        """A setting has changed."""
        before = language.current()
        self.apply_settings()
        if self.match and language.current() != before:
            # A table holds lines that are translated already, so it is laid afresh.
            self.sit_down(self.match)
            self.stage.scenes[-1].update(0)
            self.pause()
            self.show_settings()

    @property
    def saving_fails(self) -> bool:
        return self.match is not None and self.saved_games.fails(self.match)

    @property
    def saving(self) -> bool:
        return self.home.files.busy

    def schoolbook(self, game_id: str) -> Lessons:
        return Lessons(self.home.family, game_id)

    def help(self, game_id: str, seat: Seat) -> Help:
        if (person := self.home.family.now.at(seat)) is None:
            return Help(self.schoolbook(game_id))
        book = Lessons(self.home.family, game_id, person.id)
        return Help(book, person.taps, person.hints != "never", person.hints == "soon")

    def outfit(self, game_id: str) -> Worn:
        worn = self.home.family.now.outfits.get(game_id, ())
        known = self.boxes[game_id].keepsakes().outfits if worn else ()
        return Worn.of([outfit for outfit in known if outfit.id in worn])

    def has_shown_goals(self, match: AnyMatch) -> bool:
        return match.snapshot.seed == self._seed_from_the_map

    def open_session(self, match: AnyMatch) -> AnySession:
        self.session = Session(match, self, self._starters.get(match.snapshot.seed))
        self.phones.lay(self.boxes[match.game.id], match, self.session)
        return self.session

    def keep(self, match: AnyMatch) -> None:
        if match.decider is not None:  # or its save goes only once it has been counted
            self.saved_games.keep(match)

    def ended(self, match: AnyMatch) -> None:
        self._policy.ended(match)
        if match.setup.people:
            self._gifts = reward(self.home, self.boxes[match.game.id], match, self._policy.today)
        self.saved_games.keep(match)

    def pause(self) -> None:
        assert self.match is not None
        self.stage.push(Pause(self.stage, self.match.setup.seats, self.pause_choices()))

    def finish(self, match: AnyMatch, finale: Finale) -> None:
        box = self.boxes[match.game.id]
        unwrap = partial(self._unwrap, box) if self._gifts else None
        journey = partial(self._back_to_journey, box) if match.setup.challenge else None
        seats = dressed(self.home.family.now, match.setup.seats)
        ways = self.play_again, self.show_shelf, unwrap, journey
        self.stage.push(
            Results(self.stage, finale, seats, *ways, bool(match.result().get("stars")))
        )

    def _unwrap(self, box: Box) -> None:
        from game.screens.album.unwrapping import Unwrapping

        self.stage.push(Unwrapping(self.stage, box, self._gifts))

    def _offer_games(self, box: Box, start_anew: Handler) -> None:
        self.saved_games.offer(box, start_anew, self._policy.today, self.outfit(box.id))

    def _lay_table(self, match: AnyMatch) -> None:
        self.match = match
        if match.decider is not None:
            self._gifts = Gifts()
        if not (match.setup.challenge or today.day_of(match.snapshot.seed)):
            remember_setup(self.home.family, match.game.id, match.setup)
        table = self.boxes[match.game.id].scene()(self.stage, match, self)
        self._policy.laid(match, table)
        self._fresh = None
        self.stage.show(table)

    def _mind_the_files(self) -> None:
        settings = self.home.settings.now
        self.home.settle()
        if self.home.settings.now != settings:
            self.apply_settings()
        unsaved = any(kept.unsaved and kept.trouble is not Trouble.NEWER for kept in self.home.kept)
        if unsaved and not self._told_unsaved:
            self._warn(_(UNSAVED))
        self._told_unsaved = unsaved

    def _warn(self, text: str) -> None:
        answers = [Answer("ok", _("All right"), "common/icon-tick", self.stage.pop, GREEN)]
        self.stage.push(Dialog(self.stage, text, "common/icon-warning", answers))

    def _offer_standard_box(self, fault: str, begin: Handler) -> None:
        answers = [Answer("standard", _("Use the standard"), "common/icon-play", begin, GREEN)]
        text = _("Your copy of this game’s list has a mistake.")
        self.stage.push(
            Dialog(self.stage, text, "common/icon-warning", answers, fault.partition("\n")[0])
        )

    def _teach_again(self) -> None:
        assert self.match is not None
        family, id, setup = self.home.family, self.match.game.id, self.match.setup
        for seat in setup.people:
            person = family.now.at(setup.seats[seat])
            Lessons(family, id, person.id if person else None).forget_all()
        self.stage.pop()

    def _show_seating(self, box: Box) -> None:
        family = self.home.family
        self.stage.show(
            Seating(
                self.stage,
                box,
                first_setup(box, family.now),
                family,
                self._policy.today,
                self.home.records.now.todays_table.get(box.id),
                start=partial(self.start, box),
                start_todays=partial(self.start_todays_table, box),
                journey=partial(self._show_journey, box),
                how_to_play=partial(self._show_pages, box),
                leave=self.show_shelf,
                bring_back=self.saved_games.way_back(box),
                phones=self.phones,
            )
        )

    def _show_journey(self, box: Box, setup: Setup) -> None:
        from game.screens.journey.map import ChallengeMap

        family = self.home.family.now
        stars = family.stars(box.id, family.around(setup.seats))
        own = self.home.folder / "challenges" if self._policy.opens_files else None
        choose = partial(self._start_challenge, box, setup)
        self.stage.push(ChallengeMap(self.stage, box, stars, None, choose, own))

    def _start_challenge(self, box: Box, setup: Setup, file: "ChallengeFile | None") -> None:
        remember_setup(self.home.family, box.id, setup)
        if file is None:
            self.start(box, setup)
        elif fitted := for_challenge(setup, file):
            self._seed_from_the_map = fresh_seed()
            self.start(box, fitted, self._seed_from_the_map, file.components)
        else:
            self._warn(_(NO_CHAIR))

    def _back_to_journey(self, box: Box) -> None:
        self.match = self.session = None
        self.phones.leave_table()
        self._show_seating(box)
        self._show_journey(box, first_setup(box, self.home.family.now))

    def _show_reseating(self) -> None:
        match = self.match
        assert match is not None

        def reseat(seats: Sequence[Seat], origins: Sequence[int | None]) -> None:
            self.sit_down(match.reseated(seats, origins), new_seats=True)

        self.stage.push(
            Reseating(self.stage, self.boxes[match.game.id], match.setup, self.home.family, reseat)
        )

    def _show_pages(self, box: Box) -> None:
        self.stage.push(HowToPlay(self.stage, box))

    def _show_own_box(self) -> None:
        from game.screens.own_box import OwnBox

        self.stage.push(OwnBox(self.stage, list(self.boxes.values()), self.home))

    def _show_trophies(self) -> None:
        from game.screens.room.room import TrophyRoom

        boxes = list(self.boxes.values())
        self.stage.show(TrophyRoom(self.stage, boxes, self.home, self._watch, self.show_shelf))

    def _watch(self, box: Box, game: BestGame) -> None:
        try:
            journal = self.home.best_games.journal(box.game(), game)
            playback.play_back(box.game(), journal)
        except (journals.BadJournal, playback.Impossible):
            self._warn(_("Sorry, this game cannot be watched any more."))
        else:
            Rerun(self.stage, box, journal, self._show_trophies, self.outfit(box.id))
