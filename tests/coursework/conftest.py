import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

BUILD = Path(__file__).parents[2] / "tasks" / "coursework" / "build.py"


@pytest.fixture(scope="session")
def build():
    """Runs the build script as a teacher would."""

    def run(*arguments, **environment):
        command = [sys.executable, BUILD, *arguments]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)

    return run


@pytest.fixture(scope="session")
def node_package():
    def find(name):
        for folder in os.environ.get("NODE_PATH", "").split(os.pathsep):
            if (package := Path(folder, name)).is_dir():
                return package
        pytest.fail(f"{name} is not on NODE_PATH. docs/hand-ins.md says how to install it.")

    return find


@pytest.fixture(scope="module")
def open_page():
    """Opens some HTML in Chromium, with folders for it to load files from, and no network."""
    from playwright.sync_api import sync_playwright

    def open_with(html, *folders):
        def serve(route):
            url = urlsplit(route.request.url)
            files = [file for folder in folders if (file := folder / url.path.lstrip("/")).is_file()]
            if url.hostname == "localhost" and url.path == "/":
                route.fulfill(body=html, content_type="text/html; charset=utf-8")
            elif url.hostname == "localhost" and files:
                route.fulfill(path=files[0])
            else:
                route.abort()

        page = browser.new_page(viewport={"width": 1700, "height": 1000})
        page.set_default_timeout(120_000)
        page.route("**/*", serve)
        page.goto("http://localhost/")
        return page

    with sync_playwright() as playwright:
        # With no Chromium on the path, this is the one that `playwright install chromium` fetched.
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        yield open_with
        browser.close()
