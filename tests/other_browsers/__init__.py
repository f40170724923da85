import pytest

pytest.register_assert_rewrite("tests.other_browsers.window")
