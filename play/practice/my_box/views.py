"""The children's names, where a grown-up adds one, and the grown-up's page on each."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.base.forms import NameField
from play.base.http import form_page, posted, status_of
from play.game.new.forms import LONGEST_NAME
from play.household.cookie import household_of, household_to_keep_in
from play.household.models import ChildsBox
from play.household.people import Family, is_a_name
from play.learning.facts import STEPS
from play.learning.knowledge import StepState
from play.practice import store
from play.practice.animals import ANIMALS, free_animals
from play.practice.home_games import HOME_GAMES, WITH_REAL_DICE
from play.practice.my_box.children import boxes_of, child_of, childs_page, learner_of

MOST_CHILDREN = 12
_ANIMALS_OFFERED = 16


class NameForm(forms.Form):
    name = NameField(gettext_lazy("Name"), LONGEST_NAME)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if not is_a_name(name):
            raise forms.ValidationError(_("Type the child’s own name."))
        return name


@form_page
def children(request: HttpRequest) -> HttpResponse:
    if store.JOINED_KEY in request.session:
        return redirect("join")
    form = NameForm(posted(request))
    if form.is_valid() and (added := _add(request, form)):
        return redirect(f"{reverse('my-box')}?animal={added.pk}")
    boxes = {str(box.pk): box for box in boxes_of(request)}
    taken = {box.animal for box in boxes.values()}
    choosing = boxes.get(request.GET.get("animal", ""))
    free = [name for name in ANIMALS if name not in taken or (choosing and name == choosing.animal)]
    context = {
        "form": form,
        "children": [(box, child_of(box)) for box in boxes.values()],
        "choosing": choosing,
        "animals": [(name, _(name), ANIMALS[name]) for name in free[:_ANIMALS_OFFERED]],
    }
    return render(request, "practice/my_box/children.html", context, status=status_of(form))


def _add(request: HttpRequest, form: NameForm) -> ChildsBox | None:
    """Give this person a box. If they have one, as after a second tap, it is left as it is."""
    family, name = Family(household_to_keep_in(request)), form.cleaned_data["name"]
    boxes, person = boxes_of(request), family.find(name)
    if person and (box := boxes.filter(person=person).first()):
        return box
    if boxes.count() >= MOST_CHILDREN:
        form.add_error("name", _("There is no room for another child."))
        return None
    animal = next(free_animals(boxes.values_list("animal", flat=True)))
    person = person or family.remember(name, adds=False, head_start=0)
    return ChildsBox.objects.create(person=person, animal=animal)


@form_page
@childs_page
def for_the_grown_up(request: HttpRequest, box: ChildsBox) -> HttpResponse:
    if request.POST.get("animal") in ANIMALS:
        box.animal = request.POST["animal"]
        box.save(update_fields=["animal"])
        return redirect("my-box")
    if "delete" in request.POST:
        if "is_sure" not in request.POST:
            context = {"person": box.person, "back": request.path}
            return render(request, "household/forget_person.html", context)
        box.person.delete()
        return redirect("my-box")
    form = NameForm(posted(request), initial=vars(box.person))
    if form.is_valid():
        name = form.cleaned_data["name"]
        if Family(household_of(request)).find(name) in (None, box.person):
            box.person.name = name
            box.person.save()
            return redirect("my-box-child", box.pk)
        form.add_error("name", _("Somebody else here has that name."))
    learner = learner_of(box)
    known = (StepState.PASSED, StepState.HELD)
    context = {
        "box": box,
        "child": child_of(box),
        "form": form,
        "learner": learner,
        "known": [_(step.label) for step in STEPS if learner.state_of(step) in known],
        "aim": HOME_GAMES[learner.step].aim,
        "to_try": WITH_REAL_DICE[learner.step],
    }
    return render(request, "practice/my_box/grown_up.html", context, status=status_of(form))
