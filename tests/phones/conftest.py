import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def driver(home):
    driver = Driver(home, (880, 540), tips=False)
    yield driver
    driver.app.close()
