"""How fast training is, and whether compiled self-play plays the same hands as the plain engine.

python -m benchmarks.bots_training
"""

import sys
import time

import numpy as np

from bots.mind.engine.bags import NUMBERS
from bots.mind.engine.network import NETWORKS, network_of, shipped_weights
from bots.mind.engine.pace import BRISK
from bots.mind.engine.switches import switches_of
from bots.training import hands, league, run
from bots.training.lessons import record_hand
from bots.training.selfplay import Player
from games.rules import GAMES, Rules

HANDS, LEAST_ALIKE = 30, 27
"""Rounding may tip a near tie the other way, and the hand then takes another course."""


def is_alike(rules: Rules, seed: int) -> bool:
    weights = shipped_weights(network_of(switches_of(rules)))
    player, seats = Player(weights, BRISK), 2 + 2 * (seed % 2)
    deck = np.random.default_rng(seed).permutation([NUMBERS[card] for card in rules.deck])
    players = league.seated(player, league.by_thumb(league.CLUB, player), player, 0)
    plain = record_hand(deck, seats, switches_of(rules), players, seed)
    return all(map(np.array_equal, plain, hands.play(rules, seats, players, seed)))


def main() -> int:
    games = list(GAMES.values())
    alike = sum(is_alike(games[seed % len(games)], seed) for seed in range(HANDS))
    print(f"{alike} of {HANDS} compiled hands are the plain ones; target {LEAST_ALIKE}")
    for network in NETWORKS:
        rounds = run.Run(shipped_weights(network), network).train(3)
        next(rounds)
        began = time.process_time()
        speed = len(list(rounds)) * run.HANDS_PER_ROUND / (time.process_time() - began)
        print(f"{network}: {speed:.0f} hands a second, played and learnt")
    return int(alike < LEAST_ALIKE)


if __name__ == "__main__":
    sys.exit(main())
