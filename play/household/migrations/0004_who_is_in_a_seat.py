from django.apps.registry import Apps
from django.db import migrations, models

import play.household.models
from play.base.names import same_name_key


def give_keys(apps: Apps, schema_editor: object) -> None:
    """Give each person a key, and put it in their seats in the games that are stored."""
    for household in apps.get_model("household", "Household").objects.iterator():
        keys = {}
        for person in household.people.all():
            person.keys = play.household.models.new_keys()
            person.save(update_fields=["keys"])
            keys[same_name_key(person.name)] = person.keys[0]
        if not keys:
            continue
        for row in [*household.rounds.filter(day=None), *household.unfinished_games.all()]:
            setup = (row.state or {}).get("game", {}).get("setup", {})
            if names := setup.get("players"):
                people = names[:-1] if setup.get("computer") else names
                row.state["people"] = [keys.get(same_name_key(name), "") for name in people]
                row.save(update_fields=["state"])


class Migration(migrations.Migration):
    dependencies = [
        ("household", "0003_childs_box"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="keys",
            field=models.JSONField(default=play.household.models.new_keys),
        ),
        migrations.RunPython(give_keys, migrations.RunPython.noop),
    ]
