"""The real settings, with a throwaway data folder and quick password hashing."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name == "DATABASE_URL" or (name.startswith("SHUTBOX_") and "_TEST_" not in name):
        del os.environ[name]
os.environ["SHUTBOX_DATA_DIR"] = tempfile.mkdtemp(prefix="shutbox-tests-")
atexit.register(shutil.rmtree, os.environ["SHUTBOX_DATA_DIR"], ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("SHUTBOX_TEST_POSTGRES", "")

from shutbox_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
