"""Short ways to write positions in tests."""

import random

from games import rules

CLEAN_CANASTRA = "3S 4S 5S 6S 7S 8S 9S"
MORTO = "AC 3C 4C 5C 9C JC KC 3D 8D TD QD"
OTHER_MORTO = "AD 4D 6D JD KD 6C 8C TC QC AH JH"


def start(
    *hands, stock="KH 4H 3H", pile="", ours=(), theirs=(), mortos=(), took=None, turn=0, **more
):
    """A record's start. With no `mortos`, both teams have had theirs."""
    return {
        "hands": [hand.split() for hand in hands],
        "stock": stock.split(),
        "pile": pile.split(),
        "melds": [[meld.split() for meld in melds] for melds in (ours, theirs)],
        "mortos": [morto.split() for morto in mortos],
        "took_morto": took or [not mortos] * 2,
        "turn": turn,
        **more,
    }


def after(position, *moves, game="open", **house):
    if isinstance(position, dict):
        position = rules.read_start(position, rules.read_rules(game, house))
    for move in moves:
        position = rules.play(position, rules.parse_move(move))
    return position


def random_rules(seed):
    chance = random.Random(seed)
    game = chance.choice(list(rules.GAMES.values()))
    house = {switch: chance.choice(rules.SWITCHES[switch]) for switch in game.switches}
    return rules.read_rules(game.name, house)


def random_hand(seed, seats, variant=rules.OPEN):
    """Every position of one hand of random legal play, which lays cards more often than not."""
    chance = random.Random(seed)
    vulnerable = True, seed % 3 == 0
    position = rules.deal(chance.randbytes(32), [""] * seats, seed % seats, variant, vulnerable)
    yield position
    while not position.over:
        moves = rules.legal_moves(position)
        laying = [move for move in moves if isinstance(move, rules.Lay | rules.Add | rules.Opening)]
        move = chance.choice(laying if laying and chance.random() < 0.8 else moves)
        position = rules.play(position, move)
        yield position


def refusal(position, *moves, **rules_in_force):
    """The code of the reason why the last move is refused, or None."""
    position = after(position, *moves[:-1], **rules_in_force)
    try:
        after(position, moves[-1])
    except rules.IllegalMoveError as error:
        return error.reason.code
    return None
