"""Fixed opponents to measure the levels against. A change here makes old figures incomparable.

They play greedily, remember nothing, and have no manners but to keep a clean canastra clean. They
open as soon as they can, throw a black 3 at once, and never redraw.
"""

from bots.mind import BotView, Strategy
from bots.mind.courtesy import legal_discards
from bots.mind.kin import cards_near, neighbours
from bots.mind.outlook import Outlook
from bots.mind.plays import Play, made, out_of_cards, plays_in
from games import rules
from games.rules import Card, Discard, Draw, Move, Position, Take, is_wild


class Club:
    """A tidy club player, who takes the pile too seldom."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.position = outlook, outlook.position
        them = self.position.hands[1 - self.position.team :: 2]
        threatened = outlook.they_may_go_out and min(map(len, them)) <= 5
        self.hurried = threatened or outlook.cards_to_draw <= outlook.seats

    @classmethod
    def choose(cls, view: BotView) -> str:
        return str(cls(Outlook.of(view)).move())

    def move(self) -> Move:
        position = self.position
        if position.phase == "draw":
            if position.may_take and position.rules.closed_pile:
                return self.take_closed_pile()
            return Take() if position.may_take and self.wants_pile() else Draw()
        rush = self.hurried or self.cards_left(position, rush=True) <= 1
        best = None if self.holds_back() else self.best_play(position, rush=rush)
        return best[0].move if best else Discard(self.discard())

    def holds_back(self) -> bool:
        return False

    def merit(self, position: Position, step: Play, *, rush: bool) -> int:
        melds, length = position.melds[position.team], len(step.new.cards)
        if position.opening_due(position.team):
            return 50 - sum(not meld.clean for meld in step.melds)
        if not step.dirties:
            if step.old:
                return 100 + length if step.new.suit else 90
            gaps = {card for meld in melds for card in cards_near(meld, 2)}
            return 0 if gaps.intersection(step.cards) and step.new.suit and not rush else 50
        if step.bonus < 0 or (step.old and step.old.canastra):
            return 0
        others = [meld for at, meld in enumerate(melds) if at != step.at]
        can_spare_it = not step.new.suit or position.has_canastra_to_go_out((*others, step.new))
        if step.bonus and (self.hurried or can_spare_it):
            return 30
        if "2" + step.new.suit in step.cards and step.new.low <= 5:
            return 20 + length
        before = length - len(step.cards)
        last_hope = before >= 4 and all(len(m.cards) < before for m in others if m.clean)
        return 1 + len(step.cards) if self.hurried or (rush and not last_hope) else 0

    def best_play(self, position: Position, *, rush: bool) -> tuple[Play, Position] | None:
        rated = [(self.merit(position, step, rush=rush), step) for step in plays_in(position)]
        for merit, step in sorted(rated, key=lambda pair: -pair[0]):
            if merit > 0 and (after := made(position, step)):
                return step, after
        return None

    def cards_left(self, position: Position, *, rush: bool) -> int:
        while best := self.best_play(position, rush=rush):
            position = best[1]
            if out_of_cards(position):
                return 0
        return len(position.hand) - position.hand.count(rules.UNSEEN)

    def use(self, card: Card, hand: rules.Cards) -> float:
        if is_wild(card):
            return 12
        near = (
            worth
            for steps, worth in ((1, 9), (2, 5), (3, 2))
            for meld in self.outlook.ours
            if meld.suit and card in cards_near(meld, steps)
        )
        game, held = self.outlook.rules, set(hand)
        beside, apart = (len(neighbours(card, steps, game) & held) for steps in (1, 2))
        use = max(near, default=0) + 3 * beside + 2 * apart - (hand.count(card) > 1)
        if card[0] in game.set_ranks:
            return use + 2 * (sum(other[0] == card[0] for other in hand) - 1)
        return use

    def wants_pile(self) -> bool:
        pile, hurried = self.position.pile, self.hurried
        taken, drawn = (rules.play(self.position, move) for move in (Take(), Draw()))
        extra = self.cards_left(taken, rush=hurried) - self.cards_left(drawn, rush=hurried)
        if extra <= 0 or hurried:
            return extra <= 0
        if len(self.position.hand) <= 3:
            return len(pile) - extra >= 3
        if len(pile) == 1:
            return is_wild(pile[0])
        return sum(self.use(card, taken.hand) - 1 for card in pile) >= 4

    def take_closed_pile(self) -> Move:
        size = len(self.position.pile)
        best = None if self.hurried and size > 3 else self.best_play(self.position, rush=size > 4)
        return Take(best[0].move) if best else Draw()

    def discard(self) -> Card:
        outlook, hand = self.outlook, self.position.hand
        risky = {card for meld in outlook.theirs for card in cards_near(meld, 2)}

        def reluctance(card: Card) -> float:
            if card in outlook.rules.never_melded:
                return -1
            spare_twin = hand.count(card) > 1 and card[0] not in outlook.rules.set_ranks
            danger = 8 if card in outlook.feeding else 2 * (card in risky)
            return 32 if is_wild(card) else self.use(card, hand) / (3 if spare_twin else 1) + danger

        cards = legal_discards(self.position)
        return min([card for card in cards if card != outlook.lone_card] or cards, key=reluctance)


class Grabber(Club):
    """Takes every open pile until the hand is nearly over, as many people do."""

    def wants_pile(self) -> bool:
        return not self.hurried or super().wants_pile()


class Hoarder(Grabber):
    """Also lays nothing until it can run out, the other team has its morto, or it gets late."""

    def holds_back(self) -> bool:
        outlook, position = self.outlook, self.position
        pressed = (
            position.took_morto[1 - position.team] or outlook.cards_to_draw <= 6 * outlook.seats
        )
        has_begun = len(outlook.this_turn) > 1
        return not (pressed or has_begun or self.cards_left(position, rush=True) <= 1)


YARDSTICKS = {
    name: Strategy(name, "1", player.choose)
    for name, player in (("club", Club), ("grabber", Grabber), ("hoarder", Hoarder))
}
