"""A score pad, written through Django's test client."""

from django.test import Client

from lobby.real_cards.models import Pad

AS_A_SCRIPT = {"Accept": "application/json"}


class Kitchen:
    def __init__(self, writer=None, url=None, **fields):
        self.writer = writer or Client()
        self.url = url or self.writer.post("/score/", fields).url

    @property
    def pad(self):
        return Pad.objects.get(token=self.url.split("/")[2])

    @property
    def score(self):
        return Client().get(f"{self.url[:-1]}.json").json()

    @property
    def sheet(self):
        return self.writer.get(self.url).context["sheet"]

    def post(self, path, who=None, **fields):
        return (who or self.writer).post(f"{self.url}{path}/", fields, headers=AS_A_SCRIPT)

    def write(self, *scores):
        """As the next hands."""
        for us, them in scores:
            answer = self.post("hands", hand=len(self.pad.hands) + 1, us=us, them=them)
            assert answer.status_code == 200, answer.text
        return self

    def count(self, us, them, hand=1):
        """The hand as its page would show it."""
        fields = {f"us-{name}": value for name, value in ({"table": 0, "in_hand": 0} | us).items()}
        fields |= {f"them-{n}": value for n, value in ({"table": 0, "in_hand": 0} | them).items()}
        answer = self.post("hands", hand=hand, counted="true", **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()["hands"][hand - 1]


def in_room(family, who, ours, theirs, **fields):
    sides = {"us": ours.split(), "them": theirs.split()}
    for side, names in sides.items():
        fields |= {f"{side}_{n}": family.member(name).pk for n, name in enumerate(names, 1)}
    return Kitchen(family[who], family.post(who, "score", target=1500, **fields).url)
