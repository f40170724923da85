from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classroom", "0008_delete_hidden_rows")]

    operations = [
        migrations.RemoveField(model_name="pupil", name="purge_at"),
        migrations.RemoveField(model_name="teacher", name="purge_at"),
        migrations.RenameField("classroom", old_name="purge_at", new_name="arriving_until"),
    ]
