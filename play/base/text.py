"""Words that are not translated until they are shown."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar

from django.utils.translation import gettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text
else:
    Text = str

__all__ = ["Text", "translated"]

Key = TypeVar("Key")


def translated(names: Mapping[Key, str]) -> dict[Key, Text]:
    """Return a table of English names, from code that has no Django, as lazy translations."""
    return {key: gettext_lazy(name) for key, name in names.items()}
