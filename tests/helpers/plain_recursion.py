"""The obvious solver: the check on the real one, and the benchmark's yardstick."""

from functools import cache

from play.rules.dice import WAYS_TO_ROLL


def plain_solver(rules):
    @cache
    def best(tiles):
        if not tiles:
            return 0.0, 1.0
        choices = []
        for dice in rules.dice_choices(tiles):
            score = shut = 0.0
            for total, ways in WAYS_TO_ROLL[dice].items():
                after = [best(tiles.difference(way)) for way in rules.closures(tiles, total)]
                after = after or [(rules.score(tiles), 0.0)]
                score += ways / 6**dice * min(outlook[0] for outlook in after)
                shut += ways / 6**dice * max(outlook[1] for outlook in after)
            choices.append((score, shut))
        return min(choice[0] for choice in choices), max(choice[1] for choice in choices)

    return best
