"""What a teacher changed on a page, so that saving it in an older tab undoes nothing else.

The form carries, in a hidden field called `was`, the values that it was first shown with.
"""

from urllib.parse import urlencode

from django.forms import BaseForm, BoundField
from django.http import QueryDict


def first_shown(posted: QueryDict | None, *forms: BaseForm) -> str:
    """The value for `was`. A refused form keeps the one that it came with.

    Where two forms have a field of one name, the page shows the first form's.
    """
    if posted is not None:
        return posted.get("was", "")
    values = {field.name: field.value() for form in reversed(forms) for field in form}
    return urlencode({name: value for name, value in values.items() if value})


def edited(posted: QueryDict, form: BaseForm) -> set[str]:
    """The names of the fields that were changed. With no `was`, that is all that were sent."""
    was = QueryDict(posted.get("was", ""))
    return {
        field.name
        for field in form
        if not field.field.widget.value_omitted_from_data(posted, {}, field.name)
        and (not was or _differs(field, was))
    }


def _differs(field: BoundField, was: QueryDict) -> bool:
    before = field.field.widget.value_from_datadict(was, {}, field.name)
    return field.field.has_changed(before, field.data)
