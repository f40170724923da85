"""What a home keeps. The JSON columns that hold a game are read and written by `play.game`."""

import secrets

from django.db import models
from django.utils import timezone


class Household(models.Model):
    origin = models.CharField(max_length=8, db_index=True)  # see base/new_sessions.py
    visited_on = models.DateField(default=timezone.localdate)
    # Its latest link, by which another browser joins it.
    link = models.CharField(max_length=32, blank=True, db_index=True)
    link_made_at = models.FloatField(default=0)  # seconds since 1970
    link_is_used = models.BooleanField(default=False)


class Device(models.Model):
    """A browser in a household. Joining another moves this row, so its cookie never changes."""

    key = models.CharField(max_length=64, primary_key=True)
    household = models.ForeignKey(Household, models.CASCADE, related_name="devices")


def new_keys() -> list[str]:
    return [secrets.token_urlsafe(9)]


class Member(models.Model):
    household = models.ForeignKey(Household, models.CASCADE, related_name="people")
    # A game's seat holds one of these. Two people who become one have the keys of both.
    keys = models.JSONField(default=new_keys)
    name = models.TextField()
    colour = models.PositiveSmallIntegerField()
    adds = models.BooleanField(default=False)
    head_start = models.PositiveSmallIntegerField(default=0)
    earlier_wins = models.PositiveIntegerField(default=0)  # counted before rounds were rows

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class ChildsBox(models.Model):
    """A child's own box. `play.practice.my_box` reads and writes its JSON."""

    person = models.OneToOneField(Member, models.CASCADE, related_name="box")
    animal = models.CharField(max_length=16)
    summary = models.JSONField(null=True)  # of what they know; null before their first answer
    practice = models.JSONField(null=True)  # the box in play, as it stands


class FinishedRound(models.Model):
    """One try at a round, by any number of players. The rounds of a match share a `game_id`."""

    household = models.ForeignKey(Household, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()  # its place in the household, and its review's address
    game_id = models.CharField(max_length=64)
    round_number = models.PositiveIntegerField(default=1)
    attempt = models.PositiveIntegerField(default=1)
    ends_game = models.BooleanField(default=True)
    finished_at = models.DateTimeField(null=True)  # releases up to 1.1 kept no time
    day = models.DateField(null=True)  # for a day's box
    rules = models.CharField(max_length=64)
    code = models.CharField(max_length=32)
    actions = models.TextField(blank=True)  # blank for a day of which 1.1 kept only the score
    state = models.JSONField(null=True)
    is_listed = models.BooleanField(default=False)  # a solo first try with no name or head start
    counts = models.BooleanField(default=False)  # towards the record, or the players' wins
    # The rest are for the solo record.
    score = models.PositiveSmallIntegerField(null=True)
    totals = models.JSONField(default=list)  # of each roll of two dice
    cost = models.PositiveIntegerField(null=True)  # of its choices, in hundredths of a point
    best_decisions = models.PositiveSmallIntegerField(null=True)
    decisions = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["number", "pk"]
        indexes = [models.Index(fields=["household", "number"])]
        constraints = [
            models.UniqueConstraint(
                fields=["household", "game_id", "round_number", "attempt"], name="one_row_a_try"
            )
        ]


class Participant(models.Model):
    """One player's part in a finished round."""

    round = models.ForeignKey(FinishedRound, models.CASCADE, related_name="seats")
    name = models.TextField()
    person = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="seats")
    computer = models.CharField(max_length=16, blank=True)  # its character
    score = models.PositiveSmallIntegerField(null=True)  # None if their go never came
    won_game = models.BooleanField(default=False)  # only ever in a game's last round

    class Meta:
        ordering = ["pk"]


class Day(models.Model):
    """A day's box that has been begun. Its finished tries are the rounds with that `day`."""

    household = models.ForeignKey(Household, models.CASCADE, related_name="days")
    date = models.DateField()
    is_late = models.BooleanField(default=False)
    box = models.JSONField(null=True)  # the latest try, as it stands
    par = models.PositiveSmallIntegerField(null=True)  # None until the first try is finished
    answers = models.JSONField(default=list)  # to 1.2's five choices: each one's rank, from 0

    class Meta:
        constraints = [models.UniqueConstraint(fields=["household", "date"], name="one_row_a_day")]


class DailyPuzzle(models.Model):
    """The tries at a day's puzzle."""

    household = models.ForeignKey(Household, models.CASCADE, related_name="puzzles")
    date = models.DateField()
    rolls = models.JSONField()
    ways = models.JSONField()  # for each try, the tiles that it shut for each roll
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["household", "date"], name="one_puzzle_a_day")
        ]

    @property
    def is_solved(self) -> bool:
        return len(self.ways[-1]) == len(self.rolls)


class UnfinishedGame(models.Model):
    household = models.ForeignKey(Household, models.CASCADE, related_name="unfinished_games")
    game_id = models.CharField(max_length=64)
    state = models.JSONField()
    was_given_up = models.BooleanField(default=False)  # for new dice
    left_at = models.DateTimeField(null=True)  # releases up to 1.2 kept no time

    class Meta:
        ordering = ["-pk"]


class EarlierCounts(models.Model):
    """What releases up to 1.2 counted for one browser, beyond the rounds that count as rows.

    They copied counts between browsers, so two households can each hold one browser's.
    """

    household = models.ForeignKey(Household, models.CASCADE, related_name="earlier_counts")
    browser = models.CharField(max_length=64)
    is_copy = models.BooleanField(default=False)
    scores = models.JSONField(default=dict)  # for each rule set, [score, times] pairs
    totals = models.JSONField(default=list)  # [total, times] pairs
    marks = models.JSONField(default=list)  # [order, rules, day, cost, best decisions, decisions]
    computer_wins = models.JSONField(default=dict)
    # A run that had left the calendar, and the longest that there had been.
    run_ended_on = models.DateField(null=True)
    run = models.PositiveIntegerField(default=0)
    longest_run = models.PositiveIntegerField(default=0)
