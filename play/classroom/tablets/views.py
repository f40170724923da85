"""`/join/`: a shared tablet joins once, then hands itself from child to child."""

from hashlib import sha256

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from play.base.forms import CODE_INPUT
from play.base.http import form_page, leave_for
from play.board import cycle
from play.board.cycle import Look, Refused, Reply
from play.board.moves import Move, Verb
from play.classroom.accounts import devices, throttle
from play.classroom.learners import learner_of
from play.classroom.models import JOIN_CODE_LENGTH, Classroom, Pupil, PupilTurn
from play.classroom.progress.periods import Period, answers_in
from play.classroom.tablets import contact, records
from play.practice import desk, handover, store
from play.practice.shelf import Child, Shelf
from play.practice.store import SavedTurn
from play.practice.turn import Turn
from play.rules.codes import read_code

_NO_SUCH_CLASS = f"No class has that code. It has {JOIN_CODE_LENGTH} letters and numbers."


def read_join_code(typed: str) -> str:
    """Empty for what cannot be a code."""
    try:
        return read_code(typed, JOIN_CODE_LENGTH)
    except ValueError:
        return ""


class JoinForm(forms.Form):
    code = forms.CharField(
        label="Join code",
        help_text="Your teacher has it. Joining signs any teacher out of this device.",
        widget=forms.TextInput(CODE_INPUT | {"class": "code-box", "id": "code"}),
        error_messages={"required": _NO_SUCH_CLASS},
    )

    def clean_code(self) -> Classroom:
        code = read_join_code(self.cleaned_data["code"])
        classroom = Classroom.objects.filter(join_code=code).first()
        if classroom is None:
            raise forms.ValidationError(_NO_SUCH_CLASS)
        return classroom


@form_page
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request)
    handover.end_finished_turn(request, devices.TURN_KEY)
    classroom, typed = devices.joined_class(request), request.GET.get("code")
    if classroom is None or (typed is not None and read_join_code(typed) != classroom.join_code):
        return _ask_for_code(request, JoinForm(initial={"code": typed}))
    contact.note_tablet(request, classroom)
    pupils = classroom.register()
    stamp = _stamp(classroom, pupils)
    if request.GET.get("stamp") == stamp:
        return HttpResponse(status=204)
    context = {"classroom": classroom, "stamp": stamp, **_queue(classroom, pupils)}
    return render(request, "classroom/tablets/names.html", context)


@form_page
@never_cache
def is_this_you(request: HttpRequest, pupil_id: int) -> HttpResponse:
    classroom, is_post = devices.joined_class(request), request.method == "POST"
    pupils = classroom.pupils.filter(pk=pupil_id) if classroom else Pupil.objects.none()
    # Locked, so that a deletion waits for this or is waited for.
    pupil = (pupils.select_for_update() if is_post else pupils).first()
    if pupil is None:
        return redirect(f"{reverse('join')}?{handover.WAITING}=1")
    context = {"pupil": pupil, "stamp": _stamp(pupil.classroom, [pupil])}
    if request.GET.get("stamp") == context["stamp"]:
        return HttpResponse(status=204)
    if not is_post:
        handover.end_finished_turn(request, devices.TURN_KEY)
        return render(request, "classroom/tablets/is_this_you.html", context)

    contact.note_tablet(request, pupil.classroom)
    try:
        turn = _just_begun(request, pupil) or records.begin_turn(pupil)
    except Refused as refusal:
        context["refusal"] = str(refusal)
        return render(request, "classroom/tablets/is_this_you.html", context, status=429)
    store.save(request.session, devices.TURN_KEY, turn)
    return handover.go_to_board("class-play", turn)


@form_page
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    key, way_out = devices.TURN_KEY, reverse("join")
    saved = store.load(request.session, key)
    stored = _stored_turn(request, saved.id) if saved else None
    if saved is None or stored is None:
        handover.end_lost_turn(request, key)
        return leave_for(request, way_out)
    if sent_away := handover.send_old_page_away(request, saved.turn, way_out):
        return sent_away
    move, pupil = cycle.current_move(request, saved), stored.pupil
    if move is None:
        reply = cycle.unchanged(request, saved)
    elif move.verb is Verb.NEXT_PUPIL:
        return handover.hand_on(request, key, way_out)
    elif move.verb in desk.NEXT_TURNS and saved.turn.is_over:
        reply = _next_turn(request, pupil, saved, move)
    else:
        reply = desk.act(request, key, saved, move)
        records.record_move(stored, saved.turn, reply.state.turn)
    turn = reply.state.turn
    shelf = Shelf.of(learner_of(pupil), pupil.plan, turn.shelf_had) if turn.is_over else None
    return desk.show(request, reply, Child(pupil.name, pupil.picture, shelf))


def _next_turn(
    request: HttpRequest, pupil: Pupil, saved: SavedTurn, move: Move
) -> Reply[SavedTurn]:
    contact.note_tablet(request, pupil.classroom)
    try:
        if move.verb is Verb.NEW_DICE:
            turn = saved.turn.followed_by_dice(records.begin_turn(pupil, saved.turn.dice_plan))
        else:
            turn = saved.turn.followed_by(records.begin_turn(pupil))
    except Refused as refusal:
        return cycle.refusal(saved, move, refusal)
    begun = store.save(request.session, devices.TURN_KEY, turn, saved.revision + 1)
    return Reply(begun, Look(just_moved=True))


def _stored_turn(request: HttpRequest, token: str) -> PupilTurn | None:
    if request.POST.get("action") in desk.NEXT_TURNS:
        # A new turn needs its pupil, who is locked before the turn, as when deleting.
        Pupil.objects.filter(turns__token=token).select_for_update(of=["self"]).exists()
    return records.stored_turn(token, devices.joined_code(request), request.method == "POST")


def _queue(classroom: Classroom, pupils: list[Pupil]) -> dict[str, list[Pupil]]:
    """A pupil marked away comes last, but is still there, in case they arrive late."""
    have_played = set(answers_in(Period.TODAY, classroom).values_list("turn__pupil", flat=True))
    rest, today = [p for p in pupils if p.pk not in have_played], classroom.teacher.today()
    return {
        "waiting": [pupil for pupil in rest if pupil.away_on != today],
        "played": [pupil for pupil in pupils if pupil.pk in have_played],
        "away": [pupil for pupil in rest if pupil.away_on == today],
    }


def _stamp(classroom: Classroom, pupils: list[Pupil]) -> str:
    """What a waiting page shows. Who has played is left out, or names would move under a finger."""
    names = [(pupil.pk, pupil.name, pupil.animal, pupil.away_on) for pupil in pupils]
    shown = (classroom.pk, classroom.name, classroom.teacher.today(), names)
    return sha256(repr(shown).encode()).hexdigest()[:16]


def _just_begun(request: HttpRequest, pupil: Pupil) -> Turn | None:
    """The turn that the first half of a double tap on "Yes" began."""
    saved = store.load(request.session, devices.TURN_KEY)
    if saved is None or saved.revision or saved.turn.plan != pupil.plan:
        return None
    return saved.turn if pupil.turns.filter(token=saved.id).exists() else None


def _join(request: HttpRequest) -> HttpResponse:
    try:
        strikes = throttle.count_a_try(throttle.join_limits(request))
    except throttle.Throttled:
        untried = JoinForm(initial={"code": request.POST.get("code")})
        return _ask_for_code(request, untried, 429, throttle.TOO_MANY)
    form = JoinForm(request.POST)
    if not form.is_valid():
        return _ask_for_code(request, form, 422)
    throttle.forgive(strikes)
    contact.forget_tablet(request)
    devices.join(request, form.cleaned_data["code"])
    return redirect("join")


def _ask_for_code(
    request: HttpRequest, form: JoinForm, status: int = 200, refusal: str = ""
) -> HttpResponse:
    context = {"form": form, "refusal": refusal, "has_a_class": devices.joined_class(request)}
    return render(request, "classroom/tablets/code.html", context, status=status)
