import unicodedata

import pytest

from play.base.names import is_visible, same_name_key, tidy, without_accents


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "\u200b",
        "\u200d",
        "\u3164",
        "\u2800 \uffa0",
        "\u0301",
        "\ufe0f",
        "\U000e0041",
        "\0",
    ],
    ids=ascii,
)
def test_a_name_that_draws_nothing_is_not_visible(name):
    assert not is_visible(name)


@pytest.mark.parametrize("name", ["A", "7", "?", "美咲", "🦊", "\U0001fae9", "\u3164a"], ids=ascii)
def test_a_letter_digit_mark_or_emoji_is_visible(name):
    assert is_visible(name)


def test_names_that_look_alike_have_one_key():
    alike = ["Zoë", " ZOE\u0308", "Zo\u200dë", "Zoë\u3164", "Ｚoë"]
    assert {same_name_key(name) for name in alike} == {"zoë"}
    assert same_name_key("Zoe") == "zoe"


def test_tidying_keeps_joiners_and_joins_accents_however_much_space_surrounds_them():
    assert tidy(" " * 999 + "\ufeffChloe\u0301\t\u200b 👩\u200d🚀") == "Chloé 👩\u200d🚀"


@pytest.mark.parametrize("read", [tidy, same_name_key, without_accents])
def test_a_long_run_of_accents_is_never_normalised(read, monkeypatch):
    lengths = []
    monkeypatch.setattr(unicodedata, "normalize", lambda _, text: lengths.append(len(text)) or text)
    read("a" + "\u0301\u0316" * 25_000)
    assert lengths == []
    read("Zoë")
    assert set(lengths) == {3}
