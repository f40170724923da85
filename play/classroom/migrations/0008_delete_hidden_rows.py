"""Finish the deletions that version 1.2 had hidden but not yet purged.

The columns go in the next migration, because PostgreSQL cannot alter a table in the transaction
that deleted from it.
"""

from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations


def delete_hidden_rows(apps: Apps, schema_editor: object) -> None:
    for name in ("Pupil", "Classroom"):
        apps.get_model("classroom", name).objects.filter(purge_at__isnull=False).delete()
    users = apps.get_model(settings.AUTH_USER_MODEL).objects
    users.filter(teacher__purge_at__isnull=False).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("classroom", "0007_added_by_lists"),
    ]

    operations = [migrations.RunPython(delete_hidden_rows, migrations.RunPython.noop)]
