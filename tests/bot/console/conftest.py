import re

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from bot.console.routes import mount_console
from bot.console.signin import issue_link


class Browser(TestClient):
    def sign_in(self, app, email="admin@example.com"):
        self.token = re.search(r'name="form_token" value="(\w+)"', self.post(issue_link(app, email)).text)[1]
        return self

    def submit(self, address, files=None, **fields):
        return self.post(address, data={"form_token": self.token, **fields}, files=files)

    def crawl(self):
        """The text of every page and download that links lead to."""
        addresses, texts = ["/admin"], []
        for address in addresses:
            response = self.get(address.replace("&amp;", "&"))
            assert response.status_code == 200, address
            texts.append(response.text)
            addresses += set(re.findall(r'<a [^>]*href="(/admin[^"#]*)"', response.text)) - set(addresses)
        return "\n".join(texts)


@pytest.fixture
def server(app):
    server = FastAPI()
    mount_console(server, app)
    return server


@pytest.fixture
def new_browser(app, server):
    return lambda: Browser(server, base_url=app.settings.changgu_public_url)


@pytest.fixture
def admin(app, new_browser):
    return new_browser().sign_in(app)


@pytest.fixture
def no_dm_review(environment, monkeypatch):
    """Name it before `app`."""
    monkeypatch.setenv("CHANGGU_DM_REVIEW", "never")


@pytest.fixture
def admin_is_also_hr(environment, monkeypatch):
    """Name it before `app`."""
    monkeypatch.setenv("CHANGGU_HR", "admin@example.com")
