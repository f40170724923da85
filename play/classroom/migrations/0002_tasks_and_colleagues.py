"""One transaction, so it is safe to kill. It copies no turn or answer, so it is quick."""

import django.db.models.deletion
from django.db import migrations, models
from django.db.migrations.operations.base import Operation

import play.classroom.choices
import play.classroom.models


def add_text_in_place(model: str, name: str, field: "models.CharField[str, str]") -> Operation:
    """On SQLite, AddField would copy the whole table to add a column that cannot be null."""
    table, kind = f"classroom_{model}", f"varchar({field.max_length})"
    return migrations.RunSQL(
        f"ALTER TABLE {table} ADD COLUMN {name} {kind} NOT NULL DEFAULT ''",
        f"ALTER TABLE {table} DROP COLUMN {name}",
        state_operations=[migrations.AddField(model, name, field)],
    )


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="colleagues",
            field=models.ManyToManyField(related_name="shared_classes", to="classroom.teacher"),
        ),
        migrations.AddField(
            model_name="classroom",
            name="is_made_up",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="classroom",
            name="reads_aloud",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="classroom",
            name="revision",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="classroom",
            name="step",
            field=models.CharField(blank=True, choices=play.classroom.choices.steps, max_length=24),
        ),
        migrations.AddField(
            model_name="classroom",
            name="ways",
            field=models.CharField(
                choices=play.classroom.choices.ways, default="both", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="pupil",
            name="away_on",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="reads_aloud",
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="size",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="step",
            field=models.CharField(blank=True, choices=play.classroom.choices.steps, max_length=24),
        ),
        migrations.AddField(
            model_name="pupil",
            name="task",
            field=models.CharField(blank=True, choices=play.classroom.choices.tasks, max_length=8),
        ),
        migrations.AddField(
            model_name="pupil",
            name="ways",
            field=models.CharField(blank=True, choices=play.classroom.choices.ways, max_length=8),
        ),
        migrations.AddField(
            model_name="pupilturn",
            name="is_shut",
            field=models.BooleanField(blank=True, null=True),
        ),
        add_text_in_place(
            "pupilturn",
            "step",
            models.CharField(
                blank=True,
                choices=play.classroom.choices.steps,
                db_default="",
                default="",
                max_length=24,
            ),
        ),
        add_text_in_place(
            "pupilturn",
            "ways",
            models.CharField(
                blank=True,
                choices=play.classroom.choices.ways,
                db_default="",
                default="",
                max_length=8,
            ),
        ),
        add_text_in_place(
            "recordedanswer",
            "asked",
            models.CharField(blank=True, db_default="", default="", max_length=32),
        ),
        migrations.AddField(
            model_name="recordedanswer",
            name="milliseconds",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="classroom",
            name="level",
            field=models.CharField(
                choices=play.classroom.choices.levels, default="try", max_length=8
            ),
        ),
        migrations.AlterField(
            model_name="classroom",
            name="task",
            field=models.CharField(
                choices=play.classroom.choices.tasks, default="make", max_length=8
            ),
        ),
        migrations.AlterField(
            model_name="pupil",
            name="level",
            field=models.CharField(blank=True, choices=play.classroom.choices.levels, max_length=8),
        ),
        migrations.AlterField(
            model_name="pupilturn",
            name="level",
            field=models.CharField(choices=play.classroom.choices.levels, max_length=8),
        ),
        migrations.AlterField(
            model_name="pupilturn",
            name="task",
            field=models.CharField(choices=play.classroom.choices.tasks, max_length=8),
        ),
        migrations.AlterField(
            model_name="recordedanswer",
            name="kind",
            field=models.CharField(choices=play.classroom.choices.kinds, max_length=8),
        ),
        migrations.AlterField(
            model_name="recordedanswer",
            name="outcome",
            field=models.CharField(choices=play.classroom.choices.outcomes, max_length=10),
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=play.classroom.models.new_join_code, max_length=12, unique=True
                    ),
                ),
                ("hands_over", models.BooleanField(default=False)),
                ("expires_at", models.DateTimeField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "used_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.teacher",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Recall",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("data", models.JSONField()),
                (
                    "pupil",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recall",
                        to="classroom.pupil",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TabletContact",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("tablet", models.CharField(max_length=64, unique=True)),
                ("seen_at", models.DateTimeField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tablet_contacts",
                        to="classroom.classroom",
                    ),
                ),
            ],
        ),
        # A Make N turn with an answer for every tile has shut its box.
        migrations.RunSQL(
            "UPDATE classroom_pupilturn SET is_shut = TRUE WHERE task = 'make'"
            " AND (SELECT COUNT(*) FROM classroom_recordedanswer"
            " WHERE turn_id = classroom_pupilturn.id) > CASE WHEN size < 10 THEN size ELSE 10 END",
            migrations.RunSQL.noop,
        ),
    ]
