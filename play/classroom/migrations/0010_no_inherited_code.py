from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0009_arriving_classes"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="classroom",
            name="is_code_inherited",
        ),
    ]
