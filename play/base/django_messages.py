"""Django's own sentences that our forms can show, and that some of its catalogues lack.

Marking them here puts them in our catalogues. `tests/languages/test_forms.py` finds any others.
"""

from django.utils.translation import gettext_lazy, ngettext_lazy

MESSAGES = [
    gettext_lazy("Null characters are not allowed."),
    gettext_lazy("The two password fields didn’t match."),
    gettext_lazy("The password is too similar to the %(verbose_name)s."),
    gettext_lazy("This password is too common."),
    gettext_lazy("This password is entirely numeric."),
    gettext_lazy(
        "Enter a valid username. This value may contain only letters, numbers, "
        "and @/./+/-/_ characters."
    ),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
]
