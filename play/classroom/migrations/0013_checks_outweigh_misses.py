from django.apps.registry import Apps
from django.db import migrations


def forget_summaries(apps: Apps, schema_editor: object) -> None:
    """A rule in `Learner.see` has changed. The server replays each summary when it starts."""
    apps.get_model("classroom", "Summary").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("classroom", "0012_checks_and_summaries")]

    operations = [migrations.RunPython(forget_summaries, migrations.RunPython.noop)]
