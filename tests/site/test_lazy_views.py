import pytest

from play.classroom.views import accounts
from shutbox_site.lazy_views import LazyViews
from shutbox_site.locking import is_slow


def test_a_lazy_view_has_the_marks_of_the_real_one():
    lazy = LazyViews(accounts.__name__)
    assert (is_slow(lazy.sign_in), is_slow(lazy.sign_out)) == (True, False)


def test_a_mistyped_view_fails_loudly():
    with pytest.raises(KeyError, match="sing_in"):
        is_slow(LazyViews(accounts.__name__).sing_in)
