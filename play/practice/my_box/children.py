"""Find a household's children, and read what is stored for each."""

from collections.abc import Callable
from functools import wraps

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from play.base.http import leave_for
from play.household.cookie import household_of, lock_household
from play.household.models import ChildsBox
from play.learning.evidence import Level
from play.learning.learner import Learner
from play.practice import store, summary
from play.practice.animals import ANIMALS
from play.practice.class_context import Child
from play.practice.tasks.plans import Plan, Task

MY_BOX = Plan(Task.MINE, level=Level.AUTO)


def boxes_of(request: HttpRequest) -> QuerySet[ChildsBox]:
    boxes = ChildsBox.objects.filter(person__household=household_of(request))
    return boxes.select_related("person").order_by("pk")


def child_of(box: ChildsBox) -> Child:
    return Child(box.person.name, ANIMALS[box.animal])


def learner_of(box: ChildsBox) -> Learner:
    return summary.CODEC.decode(box.summary) or Learner()


def childs_page(
    view: Callable[[HttpRequest, ChildsBox], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Give a view the child that its address names. If they are not here, go to the names."""

    @wraps(view)
    def with_child(request: HttpRequest, pk: int) -> HttpResponse:
        if request.method == "POST":
            lock_household(request)
        box = boxes_of(request).filter(pk=pk).first()
        if box is None or store.JOINED_KEY in request.session:
            return leave_for(request, reverse("my-box"))
        return view(request, box)

    return with_child
