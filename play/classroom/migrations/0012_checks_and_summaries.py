import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0011_a_row_for_each_tablet"),
    ]

    operations = [
        migrations.AddField(
            model_name="pupil",
            name="checks_wanted",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="pupilturn",
            name="is_check",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.CreateModel(
            name="Summary",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("data", models.JSONField(blank=True, null=True)),
                (
                    "pupil",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="summary",
                        to="classroom.pupil",
                    ),
                ),
            ],
        ),
        migrations.DeleteModel(
            name="Recall",
        ),
    ]
