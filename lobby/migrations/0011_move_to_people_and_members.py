"""An account's players and profile become one person, everyone in a room becomes a member, and
tallies become results."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.utils import timezone

HOME_TIME = ZoneInfo("America/Sao_Paulo")
BONUS = {"dirty": 100, "clean": 200, "ace_to_king": 500, "ace_to_ace": 1000}
CHOICES = "plays_rated", "hides_rating", "on_leaderboard", "barred", "given_name"


def move(apps: Any, schema_editor: Any) -> None:
    def rows(name: str) -> Any:
        return apps.get_model(*(name if "." in name else f"lobby.{name}").split(".")).objects

    became = one_person_for_each_account(rows)
    profiles_to_people(rows)
    for room in rows("Room").iterator():
        RoomMove(rows, room, became).run()
    ended = rows("games.Match").filter(pk=OuterRef("match_id"), winner__isnull=False)
    rows("games.Seat").update(ended_at=Subquery(ended.values("played_at")))
    rows("Lock").exclude(name="queue").delete()


def one_person_for_each_account(rows: Any) -> dict[int, int]:
    """The person that each of an account's other players became."""
    became, people, seats = {}, rows("games.Person"), rows("games.Seat")
    by_user = defaultdict(list)
    for person in people.exclude(user=None).order_by("-active_at"):
        by_user[person.user_id].append(person)
    for main, *others in by_user.values():
        for other in others:
            became[other.pk] = main.pk
            shared = seats.filter(player=main).values("match_id")
            seats.filter(player=other).exclude(match__in=shared).update(player=main)
            rows("games.Share").filter(maker=other).update(maker=main)
            for model, deal in (("DailyAttempt", "deal"), ("ChallengeAttempt", "challenge")):
                begun = rows(model).filter(starter=other)
                both = {f"{deal}__in": rows(model).filter(starter=main).values(deal)}
                begun.filter(**both).update(starter=None)
                begun.update(starter=main)
            main.name = main.name or other.name
            people.filter(pk=other.pk).update(user=None, merged_into=main, name="")
        main.save()
    # A seat link could give one browser two seats of a rematch.
    held = set()
    for seat_id, *holder in seats.exclude(player=None).values_list("pk", "match_id", "player_id"):
        if tuple(holder) in held:
            seats.filter(pk=seat_id).update(player=people.create(merged_into_id=holder[1]))
        held.add(tuple(holder))
    return became


def profiles_to_people(rows: Any) -> None:
    people, person_of = rows("games.Person"), dict[int, int]()
    for profile in rows("Profile").iterator():
        if profile.user_id:
            person = people.get_or_create(user_id=profile.user_id)[0]
        else:
            person = people.filter(pk=profile.guest_id, user=None).first() or people.create()
        person_of[profile.pk] = person.pk
        people.filter(pk=person.pk).update(**{name: getattr(profile, name) for name in CHOICES})
        for model in ("Rating", "RatedSeat", "Seeker"):
            rows(model).filter(profile=profile).update(person=person)
    hidings = rows("Profile").model.hidden.through.objects
    for one, other in hidings.values_list("from_profile_id", "to_profile_id"):
        people.get(pk=person_of[one]).hidden.add(person_of[other])
    for rated in rows("RatedSeat").iterator():
        for entrant in rated.table:
            if isinstance(entrant[0], int):
                # The id of a profile that has gone must not come to mean a person.
                entrant[0] = person_of.get(entrant[0], -entrant[0])
        rated.save(update_fields=["table"])
    for seeker in rows("Seeker").all():
        topic = f"place.{seeker.person_id}"
        rows("Presence").create(topic=topic, person_id=seeker.person_id, seen_at=seeker.seen_at)


class RoomMove:
    def __init__(self, rows: Any, room: Any, became: dict[int, int]) -> None:
        self.rows, self.room, self.became = rows, room, became
        self.members: dict[int, Any] = {}
        """By person."""
        self.played = list(room.matches.select_related("match").order_by("pk"))

    def run(self) -> None:
        self.move_members()
        self.move_seats()
        self.move_those_who_wait()
        self.move_results()

    def member(self, player_id: int, name: str | None = None, status: str = "visitor") -> Any:
        person_id = self.became.get(player_id, player_id)
        if person_id not in self.members:
            name = self.rows("games.Person").get(pk=person_id).name if name is None else name
            self.hold(self.room.members.create(name=name, status=status), person_id)
        return self.members[person_id]

    def hold(self, member: Any, player_id: int) -> None:
        person_id = self.became.get(player_id, player_id)
        if person_id not in self.members:
            self.members[person_id] = member
            self.rows("Holder").create(room=self.room, member=member, person_id=person_id)

    def put_last(self, player_id: int) -> None:
        """A member's last holder is the one who is dealt in."""
        person_id = self.became.get(player_id, player_id)
        self.rows("Holder").filter(room=self.room, person=person_id).delete()
        self.hold(self.members.pop(person_id), person_id)

    def update(self, member: Any, **fields: Any) -> None:
        self.room.members.filter(pk=member.pk).update(**fields)

    def move_members(self) -> None:
        self.room.members.filter(gone=True).update(status="gone")
        self.room.members.filter(gone=False).update(status="admitted")
        for member in self.room.members.filter(gone=False).order_by("pk"):
            players = list(member.players.order_by("active_at").values_list("pk", flat=True))
            for player_id in players:
                self.hold(member, player_id)
            if member.is_host and players and member not in self.members.values():
                # An account that was two members is the older one.
                self.update(member, is_host=False)
                self.update(self.member(players[0]), is_host=True)
        for player in self.room.removed.order_by("pk"):
            self.member(player.pk, status="removed")

    def move_seats(self) -> None:
        room, by_number = self.room, {}
        friend = "visitor" if room.title else "admitted"
        for seat in room.seats.exclude(player=None).order_by("taken_at"):
            member = self.member(seat.player_id, seat.name, "stranger" if seat.stranger else friend)
            self.put_last(seat.player_id)
            room.seats.filter(member=member).delete()
            by_number[seat.number] = member
            # A kept room's seat lapses from the later of this and its holder's last presence.
            taken_at = min(seat.taken_at, seat.seen_at)
            room.seats.filter(pk=seat.pk).update(member=member, taken_at=taken_at)
            self.rows("Presence").create(
                topic=f"room.{room.pk}",
                person_id=self.became.get(seat.player_id, seat.player_id),
                seen_at=seat.seen_at,
                left=not seat.connected,
            )
        if room.match_id:
            room.seats.all().delete()
        # Seat links and latecomers have brought other people to the table.
        for played in self.played:
            if room.title and played.match.winner is not None:
                continue
            known = room.members.filter(gone=False).in_bulk(filter(None, played.members))
            for seat in played.match.seats.filter(player__isnull=False, player__merged_into=None):
                member_id = played.members[seat.number] if played.members else None
                if member := known.get(member_id) or (
                    not room.title and by_number.get(seat.number)
                ):
                    self.hold(member, seat.player_id)
                elif member_id is None:
                    status = "stranger" if seat.stranger else "admitted"
                    by_number[seat.number] = self.member(seat.player_id, seat.name, status)
        if not room.title:
            for player_id in filter(None, [room.founder_id, room.match_id and room.host_id]):
                self.update(self.member(player_id), is_host=True)

    def move_those_who_wait(self) -> None:
        room, since = self.room, timezone.now() - timedelta(days=365)
        for place in room.queue.order_by("pk"):
            since = max(place.since, since + timedelta(microseconds=1))
            self.update(
                self.member(place.player_id), queued_at=since, just_played=place.just_played
            )
        for knock in room.knocks.order_by("pk"):
            self.update(self.member(knock.player_id), knocked_at=knock.since)
        for message in room.messages.all():
            # The code may have changed since, so only their pass lets these in.
            message.member = self.member(message.player_id, message.name, "stranger")
            message.save()
        requests = self.rows("SeatRequest").filter(
            match__in=[each.match_id for each in self.played]
        )
        for request in requests.order_by("pk"):
            member = self.member(request.player_id, status="stranger")
            requests.filter(match=request.match_id, member=member).delete()
            requests.filter(pk=request.pk).update(member=member)

    def move_results(self) -> None:
        """Where a month's matches are not all there, its tally stands for them."""
        found = defaultdict(list)
        for played in self.played:
            if played.match.winner is not None:
                for result in self.results_of(played):
                    month = result.ended_at.astimezone(HOME_TIME).strftime("%Y-%m")
                    found[month, result.member_id, result.partner_id].append(result)
        if not self.room.title:
            self.rows("Result").bulk_create(each for some in found.values() for each in some)
        for tally in self.room.tallies.exclude(period="all").order_by("period"):
            results = found[tally.period, tally.member_id, tally.partner_id]
            totals = [
                sum(getattr(each, key) for each in results) for key in ("played", "won", "points")
            ]
            if totals != [tally.played, tally.won, tally.points]:
                results = [each for each in results if each.aside]
                results += self.rest_of(tally, results)
            self.rows("Result").bulk_create(results)

    def rest_of(self, tally: Any, apart: list[Any]) -> list[Any]:
        played, won, points = (
            getattr(tally, key) - sum(getattr(each, key) for each in apart)
            for key in ("played", "won", "points")
        )
        if played <= 0:
            return []
        run = max(won - played, min(won, tally.run)) or (1 if won else -1)
        result = self.rows("Result").model(
            room=self.room,
            ended_at=datetime.strptime(tally.period, "%Y-%m").replace(tzinfo=HOME_TIME),
            member_id=tally.member_id,
            partner_id=tally.partner_id,
            played=played,
            won=won,
            points=points,
            best_canastra=tally.best_canastra,
            run=run,
        )
        return [result]

    def results_of(self, played: Any) -> list[Any]:
        match, results = played.match, []
        seats, hands = list(match.seats.order_by("number")), list(match.hands.exclude(sheets=None))
        if self.room.title:
            ids = played.members or [None] * len(seats)
        else:
            members = [
                None if seat.invited or seat.stranger else self.members.get(seat.player_id)
                for seat in seats
            ]
            ids = [member and member.pk for member in members]
        taken = set[int]()
        for team in (0, 1):
            earned = (
                seat for seat in seats[team::2] if 2 * (seat.first_hand - 1) <= len(match.scores)
            )
            side = {
                ids[seat.number]: seat for seat in earned if ids[seat.number] not in {None, *taken}
            }
            taken |= side.keys()
            entries = [(member_id, None, seat.first_hand) for member_id, seat in side.items()]
            if len(side) == 2:
                entries.append((min(side), max(side), max(s.first_hand for s in side.values())))
            for member_id, partner_id, first in entries:
                sheets = [
                    hand.sheets[team] for hand in hands if hand.number >= first and hand.sheets
                ]
                kinds = [kind for sheet in sheets for kind in sheet["canastra_counts"]]
                result = self.rows("Result").model(
                    room=self.room,
                    match=match,
                    ended_at=match.played_at,
                    member_id=member_id,
                    partner_id=partner_id,
                    aside="computers" if all(seat.level for seat in seats[1 - team :: 2]) else "",
                    won=int(match.winner == team),
                    points=sum(score[team] for score in match.scores[first - 1 :]),
                    best_canastra=max((BONUS[kind] for kind in kinds), default=0),
                    run=1 if match.winner == team else -1,
                )
                results.append(result)
        return results


class Migration(migrations.Migration):
    dependencies = [("lobby", "0010_members_and_results")]

    operations = [migrations.RunPython(move)]
