"""Real `shutbox` processes on loopback, sharing one throwaway database."""

import os
import re
import secrets
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

POSTGRES = os.environ.get("SHUTBOX_TEST_POSTGRES", "")
COMMAND = os.environ.get("SHUTBOX_TEST_COMMAND") or str(Path(sys.executable).with_name("shutbox"))


class Server:
    def __init__(self, process, log):
        self.process, self.log = process, log

    def wait_until_ready(self):
        self.greeting = self.process.stdout.readline()
        assert "is ready at" in self.greeting, self.log.read_text()
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Servers(ExitStack):
    def __init__(self, folder, postgres=POSTGRES):
        super().__init__()
        self.folder, self.data = folder, folder / "data"
        self.database_url = self._new_database(postgres) if postgres else ""

    def environment(self, **changes):
        not_a_users = ("SHUTBOX", "DJANGO", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(not_a_users)}
        ours = {"SHUTBOX_DATA_DIR": str(self.data), "DATABASE_URL": self.database_url}
        return inherited | ours | changes

    def launch(self, *arguments, command=(COMMAND, "--no-browser", "--port", "0"), **variables):
        log = self.folder / f"{secrets.token_hex(4)}.log"
        with log.open("w") as errors:
            process = subprocess.Popen(
                [*command, *map(str, arguments)],
                env=self.environment(**variables),
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        server = Server(process, log)
        self.callback(server.kill)
        return server

    def start(self, *arguments, **variables):
        return self.launch(*arguments, **variables).wait_until_ready()

    def run(self, *arguments, typed=None, **variables):
        return subprocess.run(
            [COMMAND, *map(str, arguments)],
            env=self.environment(**variables),
            cwd=self.folder,
            input=typed,
            capture_output=True,
            text=True,
            timeout=60,
            start_new_session=True,  # so that a password prompt reads `typed`, not the terminal
        )

    def connect(self):
        """A connection of the test's own to the servers' database."""
        if self.database_url:
            import psycopg

            connection = psycopg.connect(self.database_url, autocommit=True)
        else:
            import sqlite3

            connection = sqlite3.connect(self.data / "db.sqlite3", isolation_level=None)
        self.callback(connection.close)
        return connection

    def _new_database(self, postgres):
        import psycopg

        name = f"shutbox_{secrets.token_hex(6)}"
        admin = self.enter_context(psycopg.connect(postgres, autocommit=True))
        admin.execute(f"CREATE DATABASE {name}")
        self.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        return urlsplit(postgres)._replace(path=f"/{name}").geturl()
