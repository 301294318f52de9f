import pytest

from tests.support.pages import PATIENCE_MS


@pytest.fixture
def profile(browser):
    """Unlike `visits`, it allows faults and service workers. The window is small, which is cheap to draw."""
    with browser.new_context(viewport={"width": 640, "height": 360}) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context


@pytest.fixture
def page(profile):
    return profile.new_page()
