import pytest

from tests.helpers.hosts import two_hosts


@pytest.fixture
def hosts():
    with two_hosts() as made:
        yield made
