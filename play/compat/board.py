"""Adapters for the request cycle that took callbacks, and for the form that read a move."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict

from play.base.http import page_or_fragment
from play.board import cycle
from play.board.cycle import Look, Refused, Reply, State
from play.board.moves import Move, Verb, is_current
from play.rules import IllegalAction


class MoveForm(forms.Form):
    action = forms.Field(required=False)
    tile = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    number = forms.Field(required=False)
    show = forms.Field(required=False)
    listed = forms.Field(required=False)
    helped = forms.Field(required=False)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.query = data
        self.full_clean()
        move = self.move()
        self.cleaned_data |= {name: data.get(name, "").strip() for name in _TEXT_FIELDS}
        self.cleaned_data["helped"] = move.help_step

    def is_for(self, game_id: str, revision: int) -> bool:
        return is_current(self.query, game_id, revision)

    def move(self) -> Move:
        """A program's own board can have verbs of its own, so they stay as they were typed."""
        move, typed = Move.read(self.query), self.query.get("action", "").strip()
        return replace(move, verb=move.verb or typed.partition(":")[0])  # type: ignore[arg-type]


_TEXT_FIELDS = ("action", "number", "show", "listed")


@dataclass(frozen=True)
class Cycle(Generic[State]):
    page: str
    fragment: str
    act: Callable[[State, Move], Reply[State] | HttpResponse]
    screen: Callable[[State, Look], object]
    query: str = ""

    def run(self, request: HttpRequest, state: State) -> HttpResponse:
        if cycle.current_move(request, state) is None:
            return self.show(request, cycle.unchanged(request, state))
        move = MoveForm(request.POST).move()
        built_in = {Verb.PICK: cycle.pick_tiles, Verb.DIGIT: cycle.press_digit}.get(move.verb)
        try:
            reply = built_in(state, move) if built_in else self.act(state, move)
        except (IllegalAction, Refused) as error:
            reply = cycle.refusal(state, move, error)
        if isinstance(reply, HttpResponse):
            return reply
        return cycle.redirect_after_post(request, reply, self.query) or self.show(request, reply)

    def show(self, request: HttpRequest, reply: Reply[State]) -> HttpResponse:
        context = cycle.form_context(request, reply, self.query)
        context["screen"] = self.screen(reply.state, reply.look)
        return page_or_fragment(request, self.page, self.fragment, context, reply.status)
