import json
import re
from functools import cache
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from django.contrib.sessions.models import Session
from django.contrib.staticfiles import finders
from django.test import Client

from buracowise.content.pages import PAGES
from games.people import Person

pytestmark = pytest.mark.django_db

ORIGIN = "http://testserver"
PATHS = [prefix + page.route for page in PAGES for prefix in ("/", "/it/", "/pt-br/")]


class Tags(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.tags = []
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def all(self, name, /, **wanted):
        return [tag for kind, tag in self.tags if kind == name and wanted.items() <= tag.items()]

    def meta(self, **wanted):
        (tag,) = self.all("meta", **wanted)
        return tag["content"]


@pytest.mark.parametrize("path", PATHS)
def test_a_page_tells_search_engines_what_and_where_it_is(client, path):
    response = client.get(path, {"utm_source": "x"})
    tags, english = Tags(response), re.sub("^/(it|pt-br)/", "/", path)

    assert tags.meta(name="robots") == "index, follow"
    assert [tag["href"] for tag in tags.all("link", rel="canonical")] == [ORIGIN + path]
    assert {tag["hreflang"]: tag["href"] for tag in tags.all("link", rel="alternate")} == {
        "en": ORIGIN + english,
        "it": f"{ORIGIN}/it{english}",
        "pt-BR": f"{ORIGIN}/pt-br{english}",
        "x-default": ORIGIN + english,
    }
    assert finders.find(tags.meta(property="og:image").removeprefix(f"{ORIGIN}/static/"))
    assert len(tags.all("h1")) == 1
    data = json.loads(re.search(r'ld\+json">(.*?)</script>', response.text)[1])
    assert (data["url"], data["description"]) == (ORIGIN + path, tags.meta(name="description"))


def test_titles_and_descriptions_are_unique(client):
    responses = [client.get(path) for path in PATHS]
    assert len({re.search("<title>(.*)</title>", each.text)[1] for each in responses}) == len(PATHS)
    assert len({Tags(each).meta(name="description") for each in responses}) == len(PATHS)


def test_every_link_leads_somewhere_and_reading_stores_nothing(client):
    links = set()
    for path in PATHS:
        for tag in Tags(client.get(path)).all("a"):
            links.add(path + tag["href"] if tag["href"].startswith("#") else tag["href"])
    fetch = cache(client.get)
    for link in links:
        path, _, anchor = link.partition("#")
        response = fetch(path)
        assert response.status_code == 200, link
        assert not anchor or f'id="{anchor}"' in response.text, link
    assert not Session.objects.exists()
    assert not Person.objects.exists()


@pytest.mark.parametrize("path", [*PATHS, "/rules/fragment/", "/pt-br/rules/fragment/"])
def test_no_figure_is_missing_from_a_page(client, settings, path):
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"OPTIONS": engine["OPTIONS"] | {"string_if_invalid": "?%s?"}}]
    assert not re.findall(r"\?[a-z_.]+\?", client.get(path).text)


def test_the_sitemap_lists_every_page_under_the_sites_own_address(client, settings):
    settings.SITE_URL = "https://buraco.example.org"
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    assert [loc.text for loc in sitemap.findall(".//{*}loc")] == [
        settings.SITE_URL + path for path in PATHS
    ]
    rules = [link.attrib for link in sitemap[3].findall("{*}link")]
    assert {link["hreflang"]: link["href"].removeprefix(settings.SITE_URL) for link in rules} == {
        "en": "/rules/",
        "it": "/it/rules/",
        "pt-br": "/pt-br/rules/",
        "x-default": "/rules/",
    }
    assert f"Sitemap: {settings.SITE_URL}/sitemap.xml" in client.get("/robots.txt").text


def test_rooms_and_personal_pages_are_not_indexed(client):
    room = client.post("/rooms/").url
    for path in (room, "/history/", "/account/login/"):
        assert Tags(client.get(path)).meta(name="robots") == "noindex"


def test_more_games_shows_only_those_with_an_address(client, settings):
    assert "More card and board games" not in client.get("/").text
    settings.MORE_GAMES = {"rookwise": "https://chess.example.org/?a=b", "trucowise": ""}
    page = client.get("/").text
    assert '<a href="https://chess.example.org/?a=b">Rookwise (chess)</a>' in page
    assert "Trucowise" not in page


def test_home_remembers_the_choices_and_offers_the_unfinished_match(client):
    table = client.post("/play/", {"mode": "2v2", "level": "hard", "target": "2000"}).url
    home = Tags(client.get("/"))
    assert [tag["href"] for tag in home.all("a", **{"class": "resume"})] == [table, "/daily/"]
    ticked = [tag["value"] for tag in home.all("input", type="radio") if "checked" in tag]
    assert list(filter(None, ticked))[:4] == ["2v2", "hard", "open", "2000"]


def test_the_manifest_starts_in_the_language_it_was_installed_from(client):
    manifest = client.get("/pt-br/site.webmanifest").json()
    assert manifest["start_url"] == "/pt-br/"
    assert all(finders.find(icon["src"].removeprefix("/static/")) for icon in manifest["icons"])


@pytest.mark.parametrize("path", ["/pt-br/nada/", "//evil.example/", "/pt-br/%00/?a=%ff"])
def test_a_wrong_address_gets_a_way_home(client, path):
    response = client.get("/", PATH_INFO=path, headers={"Accept-Language": "pt-BR"})
    assert response.status_code == 404
    assert "Essa carta não está no baralho" in response.text
    assert not [tag for tag in Tags(response).all("a") if tag["href"].startswith("//")]


def test_a_stale_form_is_explained():
    response = Client(enforce_csrf_checks=True).post("/play/")
    assert response.status_code == 403
    assert "allow cookies" in response.text


def test_a_fault_gets_a_friendly_page_without_the_database(monkeypatch, django_assert_num_queries):
    monkeypatch.setattr("buracowise.content.views.figures", lambda rules: 1 / 0)
    with django_assert_num_queries(0):
        response = Client(raise_request_exception=False).get("/pt-br/rules/")
    assert response.status_code == 500
    assert "Derrubamos o baralho" in response.text
