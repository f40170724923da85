"""The made-up class that `shutbox demo` shows."""


def prepare() -> str:
    """Store the class in an empty database, and return the path of the page to open."""
    from django.urls import reverse

    from play.classroom.demo.half_term import make_class  # its models need Django set up

    make_class()
    return reverse("sign-in")
