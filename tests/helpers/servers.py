"""Real `shutbox` processes on loopback, sharing one throwaway database."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

POSTGRES = os.environ.get("SHUTBOX_TEST_POSTGRES", "")
COMMAND = os.environ.get("SHUTBOX_TEST_COMMAND") or str(Path(sys.executable).with_name("shutbox"))


def wait_for(condition, seconds=60, pause=0.02):
    """Whatever `condition` returns, as soon as that is true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def refusal(result):
    """The one line with which the command stopped."""
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


class Server:
    def __init__(self, process, log):
        self.process, self.log = process, log

    def wait_until_ready(self):
        self.greeting = self.process.stdout.readline()
        assert "is ready at" in self.greeting, self.log.read_text()
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def rest_of_greeting(self):
        lines = []
        while (line := self.process.stdout.readline()) and "Ctrl-C" not in line:
            lines.append(line)
        return "".join(lines)

    def stop(self):
        self.process.terminate()
        assert self.process.wait(30) == 0, self.log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Servers(ExitStack):
    def __init__(self, folder, postgres=POSTGRES, template=None):
        """The first server gets a copy of `template`, which spares it a first start's seconds."""
        super().__init__()
        self.template = template
        self.folder, self.data = folder, folder / "data"
        self.database_url = self._new_database(postgres) if postgres else ""

    def environment(self, **changes):
        not_a_users = ("SHUTBOX", "DJANGO", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(not_a_users)}
        ours = {"SHUTBOX_DATA_DIR": str(self.data), "DATABASE_URL": self.database_url}
        return inherited | ours | changes

    def launch(self, *arguments, command=(COMMAND, "--no-browser", "--port", "0"), **variables):
        if self.template and not self.data.exists():
            shutil.copytree(self.template, self.data)
        log = self.folder / f"{secrets.token_hex(4)}.log"
        with log.open("w") as errors:
            process = subprocess.Popen(
                [*command, *map(str, arguments)],
                env=self.environment(**variables),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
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

    def fail_to_start(self, *arguments, **variables):
        return refusal(self.run("--no-browser", "--port", 0, *arguments, **variables))

    def stored_files(self):
        """What a user could lose, by name."""
        names = ("db.sqlite3", "db.sqlite3-wal", "secret_key")
        return {name: file.read_bytes() for name in names if (file := self.data / name).exists()}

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

    def load(self, stored):
        """Make the database that a release left in `stored`, with its sessions still in date."""
        self.data.mkdir()
        database = self.connect()
        database.executescript((stored / "database.sql").read_text(encoding="utf-8"))
        database.execute("UPDATE django_session SET expire_date = '9000-01-01'")
        return database

    def _new_database(self, postgres):
        import psycopg

        name = f"shutbox_{secrets.token_hex(6)}"
        admin = self.enter_context(psycopg.connect(postgres, autocommit=True))
        admin.execute(f"CREATE DATABASE {name}")
        self.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        return urlsplit(postgres)._replace(path=f"/{name}").geturl()
