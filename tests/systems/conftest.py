import pytest

from tests.systems.hosts import two_hosts


@pytest.fixture
def hosts():
    with two_hosts() as made:
        yield made
