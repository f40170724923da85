"""What fills the screen: one player's box, what is said to them, and their buttons."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from play.board.cycle import ViewState
from play.board.help import sum_help, tiles_help
from play.board.pictures import Scene
from play.board.pieces import Button, Dice, Figure, Pick, Plaque, Tile, Tray, rack
from play.game import playback, real_dice
from play.game.screen import buttons, players, prompts
from play.game.session import GameSession, Pause, changes_hands, current_pause, other_size
from play.rules import Closure, Game, Phase, Roll, Scoring


def help_with_tiles(game: Game, view: ViewState) -> Scene | None:
    box = game.round.box
    picked = tuple(sorted(box.open_tiles.intersection(view.ticked or ())))
    if not (view.help_step and picked) or view.message or sum(picked) == box.total:
        return None
    return tiles_help(box.throws[-1].dice, picked, view.help_step)


def help_with_score(game: Game, seat: int, view: ViewState) -> Scene | None:
    if not view.help_step or game.setup.rules.scoring is Scoring.COUNT:
        return None
    return sum_help(tuple(sorted(game.round.boxes[seat].open_tiles)), view.help_step)


@dataclass(frozen=True)
class Stage:
    prompt: Scene  # it has pictures only for a player who does their own adding
    buttons: tuple[Button, ...] = ()
    message: str = ""  # stands in for the headline
    player: players.Player | None = None  # named above the box, when there are several
    is_up: bool = False
    side: str = ""  # the edge of the table that it faces
    # One of these three lies on the table.
    tray: Tray | None = None
    finishers: tuple[players.Placing, ...] = ()
    results: players.Results | None = None
    # These go with the tray.
    goal: int | None = None  # for the running sum
    combinations: tuple[Closure, ...] = ()
    is_question: bool = False
    face_picker: real_dice.FacePicker | None = None
    is_for_everyone: bool = False  # other racks round the table are live too
    # These are for a player who does their own adding.
    help_step: int = 0
    typed: str | None = None  # on the number pad, where there is one
    # These let pace.js press the big button.
    ends_by_itself: bool = False  # as the computer's go does
    falls_with: int = 0  # in quick play, the most tiles that fall as soon as they make the goal

    @property
    def classes(self) -> str:
        applies = {
            f"faces-{self.side}": self.side,
            "named": self.player,
            "bare": not self.tray,
            "scored": self.tray and self.tray.plaque,
            "lid-down": self.tray and all(tile.is_shut for tile in self.tray.tiles),
            "crowded": self.combinations or self.prompt.pictures,
            "with-pad": self.typed is not None,
        }
        return " ".join(name for name, is_so in applies.items() if is_so)


def shows_latest_action(state: GameSession, view: ViewState) -> bool:
    """Whether this response plays the sound and motion of the latest action."""
    is_fresh = view.just_moved or view.panel == "move"
    return is_fresh and not state.pauses_seen and state.game.latest_action is not None


def live(state: GameSession, view: ViewState, best: int | None, tally: Mapping[int, int]) -> Stage:
    """The game as it stands. `best` is the record under these rules, for a lone player.

    `tally` is the family's wins.
    """
    game, now = state.game, state.game.round
    adds, is_for_everyone = state.keeps_total_back, len(state.picking) > 1
    prompt = prompts.prompt(game, adds, state.knows_the_rules)
    offered = buttons.controls(state, view)
    if now.is_over and not game.setup.is_solo:
        return Stage(
            prompt,
            offered,
            view.message,
            side=players.side_of(state, (game.winners or now.winners)[0]),
            results=players.results(state, game.is_over and view.just_moved, tally),
        )
    is_question = view.panel == "switch" and game.setup.is_solo and not state.day
    is_mending = game.just_took_back and view.ticked and not (view.panel or view.help_step)
    helping = help_with_tiles(game, view) if adds and now.step is Phase.SHUT else None
    if helping:
        prompt = helping
    elif adds and is_for_everyone:  # whoever is up may not be the one who adds
        prompt = prompt._replace(headline=_("Count the dots."))
    if state.quick_is_news:
        prompt = prompt._replace(detail=_("Quick play is on. It has no Take back."))
    if state.last_game and state.last_game.has_unseen_result:
        prompt = prompt._replace(detail=prompts.last_result(state.last_game.game))
    combinations = now.closures if view.panel == "combinations" and not adds else ()
    needs_room = combinations or prompt.pictures or now.wants_faces
    most_tiles = game.setup.rules.most_tiles_per_roll or len(now.box.open_tiles)
    return Stage(
        prompt=prompts.switching(other_size(game)) if is_question else prompt,
        buttons=buttons.ASKING_TO_SWITCH if is_question else offered,
        message=view.message
        or (_("Taken back. Your tiles are still ticked.") if is_mending else ""),
        player=None if game.setup.is_solo else players.Player.at(now.seat, state),
        is_up=True,
        side=players.side_of(state, now.seat),
        tray=_live_tray(state, view, () if needs_room else _plate(game, adds, best)),
        goal=now.box.total if now.step is Phase.SHUT and not (adds or is_question) else None,
        falls_with=most_tiles if state.is_quick and not is_for_everyone else 0,
        combinations=combinations,
        is_question=is_question,
        face_picker=real_dice.picker(now, view.faces) if now.wants_faces else None,
        is_for_everyone=is_for_everyone,
        help_step=view.help_step,
    )


def passing(state: GameSession, view: ViewState) -> Stage | None:
    """The mover's own box, seen for a moment before it passes to the next player."""
    if view.panel != "move" or not changes_hands(game := playback.before_quick_roll(state)):
        return None
    mover = game.round_before.seat
    player = players.Player.at(mover, state)
    tray = Tray(
        _picture_of_rack(state, view, mover),
        Dice(game.round.boxes[mover].throws[-1].dice, is_picture=True),
        moved_by="" if state.is_at_the_table else player.name,  # there, it marks their edge
    )
    return Stage(prompts.passing_on(game, mover), player=player, tray=tray)


def paused(state: GameSession, pause: Pause, view: ViewState) -> Stage:
    """The stage during a pause: the box of whoever has finished, their last dice and score."""
    if pause.is_for_the_computer:
        return _computers_go(state, pause, view)
    game, seat = state.game, pause.seats[0]
    side, offered = players.side_of(state, seat), buttons.in_pause(state, pause)
    # On the same dice, one player's total is everybody's.
    listening = range(len(game.setup.players)) if game.setup.shares_dice else (seat,)
    prompt = prompts.finished(game, pause.seats, adds=not state.adders.isdisjoint(listening))
    if len(pause.seats) > 1:
        finishers = tuple(
            row for row in players.placings(state, {}) if row.player.seat in pause.seats
        )
        return Stage(prompt, offered, view.message, side=side, finishers=finishers)

    box, player = game.round.boxes[seat], players.Player.at(seat, state)
    is_moving = shows_latest_action(state, view)
    plaque = Plaque(_("Box shut!") if box.is_shut else _("Score"), game.round.scores[seat] or 0)
    tray = Tray(
        _picture_of_rack(state, view, seat),
        Dice(box.throws[-1].dice, is_tumbling=is_moving and box.is_stuck, is_picture=True),
        plaque=None if pause.asks_for_score else plaque,
        has_confetti=is_moving and box.is_shut,
        rack_of=player.name if state.is_at_the_table else "",
        moved_by=player.name if box.is_shut else "",
    )
    named = None if game.setup.is_solo else player
    stage = Stage(prompt, offered, view.message, player=named, side=side, tray=tray)
    return _asking_for_score(stage, game, seat, view) if pause.asks_for_score else stage


def _computers_go(state: GameSession, pause: Pause, view: ViewState) -> Stage:
    game, now = state.game, state.game.round
    is_moving = shows_latest_action(state, view)
    dice = Dice(is_resting=True)
    if now.step is Phase.SHUT:
        has_rolled = is_moving and isinstance(game.latest_action, Roll)
        dice = Dice(now.box.throws[-1].dice, is_tumbling=has_rolled, is_picture=True)
    player = players.Player.at(now.seat, state)
    tiles = _picture_of_rack(state, view, now.seat)
    return Stage(
        prompts.computers_go(game),
        buttons.in_pause(state, pause),
        view.message,
        player=player,
        side=players.side_of(state, now.seat),
        tray=Tray(tiles, dice, rack_of=player.name if state.is_at_the_table else ""),
        ends_by_itself=True,
    )


def _asking_for_score(stage: Stage, game: Game, seat: int, view: ViewState) -> Stage:
    stage = replace(stage, typed=view.typed, help_step=view.help_step)
    if helping := help_with_score(game, seat, view):
        tray = stage.tray and stage.tray._replace(dice=None)  # the picture needs their room
        return replace(stage, prompt=helping, tray=tray)
    return replace(stage, prompt=prompts.asking_for_score(game, seat))


def _live_tray(state: GameSession, view: ViewState, plate: tuple[Figure, ...]) -> Tray:
    game, now = state.game, state.game.round
    is_moving = shows_latest_action(state, view)
    tiles = rack(
        sorted(game.setup.rules.full_box),
        now.box.open_tiles,
        ticked=view.ticked or view.racks.get(now.seat, ()),
        falling=players.just_shut_by(state, view, now.seat) if is_moving else (),
        is_live=now.step is Phase.SHUT,
    )
    score = now.scores[0] if now.is_over else None
    label = _("Box shut!") if now.box.is_shut else _("Score")
    is_on_show = state.is_at_the_table and not current_pause(state)
    return Tray(
        tiles,
        _dice(state, view),
        plaque=None if score is None else Plaque(label, score, score),
        plate=plate,
        has_confetti=is_moving and now.box.is_shut,
        rack_of=game.setup.players[now.seat] if is_on_show else "",
    )


def _dice(state: GameSession, view: ViewState) -> Dice | None:
    game, now = state.game, state.game.round
    if now.box.is_shut or now.wants_faces:
        return None
    faces = now.box.throws[-1].dice if now.box.throws else ()
    if now.step is not Phase.ROLL:
        has_rolled = shows_latest_action(state, view) and isinstance(game.latest_action, Roll)
        return Dice(faces, is_tumbling=has_rolled)
    return Dice(
        faces if len(faces) == 2 else Dice().faces,
        is_resting=True,
        can_roll=view.panel != "switch" and not now.may_roll_one_die,  # a tap would choose two
        waits_for_others=len(now.waiting) > 1,
    )


def _picture_of_rack(state: GameSession, view: ViewState, seat: int) -> tuple[Tile, ...]:
    game, is_moving = state.game, shows_latest_action(state, view)
    return rack(
        sorted(game.setup.rules.full_box),
        game.round.boxes[seat].open_tiles,
        falling=players.just_shut_by(state, view, seat) if is_moving else (),
        pick=Pick.NONE,
    )


def _plate(game: Game, adds: bool, best: int | None) -> tuple[Figure, ...]:
    box = game.round.box
    actions = sum(2 if throw.shut else 1 for throw in box.throws)
    plate = [] if adds else [Figure(_("Open total"), sum(box.open_tiles), _("open tiles added up"))]
    plate.append(Figure(_("Actions"), actions, _("rolls and shuts")))
    if best is not None:
        plate.append(Figure(pgettext("the player’s best score", "Best"), best, _("your lowest")))
    elif not game.setup.is_solo and game.round.lowest_score:  # nothing beats a shut box
        plate.append(Figure(_("Score to beat"), game.round.lowest_score, _("lowest so far")))
    return tuple(plate)
