import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_no_inherited_code"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="pupilturn",
            name="help_step",
        ),
        migrations.RemoveField(
            model_name="pupilturn",
            name="seen_at",
        ),
        migrations.AlterField(
            model_name="classroom",
            name="boxes_a_turn",
            field=models.PositiveSmallIntegerField(blank=True, default=2, null=True),
        ),
        migrations.CreateModel(
            name="Tablet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("tapped_at", models.DateTimeField(blank=True, null=True)),
                ("seconds_paused", models.FloatField(default=0)),
                ("is_stuck", models.BooleanField(default=False)),
                ("boxes", models.PositiveSmallIntegerField(default=0)),
                ("called_at", models.DateTimeField(blank=True, null=True)),
                (
                    "called",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="classroom.pupil",
                    ),
                ),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tablets",
                        to="classroom.classroom",
                    ),
                ),
                (
                    "partner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="classroom.pupilturn",
                        to_field="token",
                    ),
                ),
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="sessions.session",
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="classroom.pupilturn",
                        to_field="token",
                    ),
                ),
            ],
        ),
        migrations.DeleteModel(
            name="TabletContact",
        ),
    ]
