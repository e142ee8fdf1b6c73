"""A real Chromium for the tests of pages. Import `browser` where it is wanted."""

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import program

# No name resolves, so that neither a page nor the browser itself can reach past loopback.
_ALONE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]


def launch(playwright, path):
    return playwright.chromium.launch(executable_path=path, args=_ALONE)


@pytest.fixture(scope="module")
def browser():
    """Each `new_context()` is a fresh profile."""
    path = program("chromium")
    with sync_playwright() as playwright:
        yield launch(playwright, path)
