"""The floor: a bare Django view on the game's server and database, with stock sessions."""

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.shortcuts import render
from django.urls import path

from shutbox_site import environment
from shutbox_site.server import listeners, signals

_TEMPLATE = """<form method="post">{% csrf_token %}{% for tile in tiles %}
<label><input type="checkbox" name="tile" value="{{ tile }}">{{ tile }}</label>
{% endfor %}<button>Go</button></form>"""


def view(request):
    if request.method == "POST":
        request.session["moves"] = request.session.get("moves", 0) + 1
    response = render(request, "floor", {"tiles": range(1, 13)})
    response["Content-Length"] = len(response.content)  # without it, waitress hangs up each time
    return response


urlpatterns = [path("", view)]

if __name__ == "__main__":
    loader = ("django.template.loaders.locmem.Loader", {"floor": _TEMPLATE})
    settings.configure(
        SECRET_KEY="floor",
        ALLOWED_HOSTS=["127.0.0.1"],
        TRUSTED_PROXY="",
        DATABASES={"default": environment.database(environment.data_folder())},
        INSTALLED_APPS=["django.contrib.sessions"],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
        ],
        SESSION_ENGINE="django.contrib.sessions.backends.db",
        ROOT_URLCONF=__name__,
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "OPTIONS": {"loaders": [("django.template.loaders.cached.Loader", [loader])]},
            }
        ],
    )
    django.setup()
    application, listener = WSGIHandler(), listeners.listen("127.0.0.1", 0)
    print(f"The floor is ready at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    signals.treat_signals_as_ctrl_c()
    listeners.Server(application, listener).run()
