import pytest

from buracowise.lesson.burraco import BURRACO
from buracowise.lesson.course import follow
from buracowise.lesson.script import STEPS
from buracowise.lesson.tranca import TRANCA

SCRIPT = [step.move for step in STEPS]


def ruling(client, *moves):
    return client.get("/lesson/referee/", {"move": moves}).json()


def test_the_script_is_legal_and_ends_in_going_out_on_a_morto_and_a_clean_canastra():
    end = follow(SCRIPT)
    assert (end.step, end.position.went_out, end.position.took_morto[0]) == (None, 0, True)
    assert [meld.canastra for meld in end.position.melds[0]] == ["clean", None, None, None]


def stages(lesson):
    moves = [step.move for step in lesson.steps]
    return [follow(moves[:done], lesson) for done in range(len(moves) + 1)]


def test_trancas_lesson_meets_a_locked_pile_and_a_red_three_and_locks_the_pile():
    _, _, locked, drawn, _, answered, *_, end = stages(TRANCA)
    assert locked.position.pile_is_locked
    assert (locked.position.threes[0], drawn.position.threes[0]) == ((), ("3H",))
    assert [each.pile_is_locked for each in answered.positions] == [True, True, False]
    assert (end.step, end.position.went_out) == (None, 0)


def test_burracos_lesson_makes_each_kind_of_burraco_and_closes():
    *before, end = stages(BURRACO)
    kinds = [meld.canastra for stage in before for meld in stage.position.melds[0]]
    assert list(dict.fromkeys(kinds)) == [None, "clean", "dirty", "semi_clean"]
    assert (end.step, end.position.went_out, end.position.took_morto[0]) == (None, 0, True)


def test_a_lesson_refuses_in_its_games_own_words(client):
    moves = [step.move for step in BURRACO.steps[:1]] + ["discard 6H"]
    refusal = client.get("/lesson/burraco/referee/", {"move": moves}).json()["refusal"]
    assert refusal.endswith("unless you held its twin.")


def test_a_steps_cards_may_go_down_a_few_at_a_time(client):
    step = ruling(client, *SCRIPT[:3], "lay JK QS JS")["step"]
    assert (step["title"], step["cards"]) == ("Use a wild card", ["9S"])
    assert ruling(client, *SCRIPT[:3], "lay JK QS JS", "add 1 9S")["step"]["number"] == 5


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        (["draw", "lay 4H 5H"], "at least three cards"),
        (["draw", "discard KD"], "allowed in a match"),
        (["draw", "lay 4H 5H JK"], "allowed in a match"),
        ([*SCRIPT, "draw"], "This hand is over"),
        (["nonsense"], "not a move"),
    ],
)
def test_other_moves_are_explained(client, moves, sentence):
    assert sentence in ruling(client, *moves)["refusal"]


@pytest.mark.django_db
def test_it_is_offered_on_the_home_page_until_the_first_match(client):
    assert "/lesson/?" in client.get("/").text
    client.post("/play/")
    assert "/lesson/?" not in client.get("/").text


def test_that_of_closed_buraco_is_offered_with_that_game_until_it_is_played(client, db):
    room = client.post("/rooms/", {"rules": "closed"}).url

    def pages():
        return [client.get(path).text for path in ("/", "/tables/", "/daily/?rules=closed", room)]

    assert all("/lesson/closed/" in page for page in pages())
    assert "/lesson/closed/" not in client.get("/daily/?rules=open").text
    client.post("/play/", {"rules": "closed"})
    assert not any("/lesson/closed/" in page for page in pages())
