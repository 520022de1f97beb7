import pytest
from django.test import Client

pytestmark = pytest.mark.django_db

OFFER = "Ver esta página em português"


def speaking(accept_language):
    return Client(headers={"Accept-Language": accept_language})


def language_of(response):
    assert response.status_code == 200
    assert f'<html lang="{response["Content-Language"]}"' in response.text
    return response["Content-Language"]


@pytest.mark.parametrize("accepted", ["pt-BR,pt;q=0.9", "en-US", ""])
def test_a_content_pages_address_decides_its_language(accepted):
    client = speaking(accepted)
    assert language_of(client.get("/pt-br/rules/")) == "pt-br"
    assert language_of(client.get("/rules/")) == "en"
    assert language_of(client.get("/")) == "en"
    assert client.get("/rules").url == "/rules/"
    assert client.get("/pt-br").url == "/pt-br/"


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("pt-BR", "pt-br"), ("pt-PT", "pt-br"), ("es,pt;q=0.5", "pt-br"), ("de", "en"), ("?;", "en")],
)
def test_other_routes_follow_the_browser(accepted, language):
    client = speaking(accepted)
    assert language_of(client.get("/history/")) == language
    assert (OFFER in client.get("/tips/").text) == (language == "pt-br")


def test_a_choice_outlasts_the_browsers_language_and_ends_the_offer():
    client = speaking("pt-BR")
    assert OFFER not in client.get("/rules/?lang=en").text
    assert OFFER not in client.get("/tips/").text
    assert language_of(client.get("/history/")) == "en"
    assert language_of(client.get("/history/?lang=klingon")) == "en"
    assert language_of(client.get("/history/?lang=pt-br")) == "pt-br"
    assert language_of(client.get("/account/")) == "pt-br"


@pytest.mark.parametrize(("home", "written"), [("/", "1,500"), ("/pt-br/", "1.500")])
def test_targets_are_written_as_the_language_writes_numbers(home, written):
    page = Client().get(home).text
    assert page.count(f">{written}</label>") == page.count('value="1500"') == 2


def test_the_switch_leads_to_the_same_page():
    assert 'href="/pt-br/rules/points/?lang=pt-br"' in Client().get("/rules/points/").text
    assert 'href="/rules/points/?lang=en"' in Client().get("/pt-br/rules/points/").text
    assert 'href="/history/?page=2&amp;lang=pt-br"' in Client().get("/history/?page=2").text


@pytest.mark.parametrize("action", ["/play/", "/rooms/"])
def test_a_portuguese_page_leads_to_a_portuguese_table(action):
    client = speaking("en-US")
    client.get("/pt-br/")
    assert language_of(client.post(action, follow=True)) == "pt-br"


def test_it_does_so_even_if_another_tab_has_chosen_english():
    client = speaking("en-US")
    assert '<input type="hidden" name="lang" value="pt-br">' in client.get("/pt-br/").text
    client.get("/?lang=en")
    room = client.post("/rooms/", "lang=pt-br", "application/x-www-form-urlencoded", follow=True)
    assert language_of(room) == "pt-br"
