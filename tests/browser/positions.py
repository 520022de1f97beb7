"""Set positions for the table's tests and screenshots."""

PLACES = "A23456789TJQKA"


def run(low, high, suit):
    first = PLACES.index(low)
    return [rank + suit for rank in PLACES[first : PLACES.index(high, first + 1) + 1]]


def cards(text):
    return text.split()


SIMPLE = {
    "hands": [cards("5H 6H 7H 8S 2C KD KD 9C"), cards("3C 9D QS 4D JH")],
    "stock": cards("4C TD 6C QC 7D AD JC 5D 8C 3D"),
    "pile": cards("9H"),
    "mortos": [cards("3S 3H 6D 8D TC TH JS QH KS KC AH")],
    "melds": [[run("5", "7", "S"), run("3", "9", "D")], []],
    "took_morto": [False, True],
}

LAST_TURN = {
    "hands": [cards("5H 6H 7H"), cards("3C 9D QS JK")],
    "stock": cards("KC TD 6C"),
    "melds": [[run("3", "9", "D")], [cards("4S 5S 6S 2H 8S 9S TS")]],
    "took_morto": [True, False],
}

MID_HAND = {
    "hands": [
        cards("4S JS KS 3H QH KH JK 7C 8C TD"),
        cards("AS 9H 4C KD 6D"),
        cards("3S 5H TC QD AD 4D 7H"),
        cards("8H 9D 5S JD"),
    ],
    "stock": cards("9C 7S 3D AC TH 6S 8D KC 2S 3C 5D 7D 9S JH QS 4H AH 5C"),
    "pile": cards("6H QC 8S AH 3D"),
    "mortos": [cards("3S 6C JC QD TS 2D 6S 5C AD 4C JK")],
    "melds": [
        [run("4", "T", "H"), cards("JS 2H KS AS"), run("8", "T", "C")],
        [cards("5D 6D 7D 2C 9D TD JD"), run("7", "T", "S"), run("J", "A", "C")],
    ],
    "took_morto": [True, False],
}

CROWDED = {
    "hands": [
        cards(
            "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH "
            "AD 2D 3D JK JK"
        ),
        cards("4D"),
        cards("5D"),
        cards("6D"),
    ],
    "stock": cards("7D 8D"),
    "pile": cards("9D TD JD QD KD AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC KH KS"),
    "melds": [
        [run(low, high, suit) for suit in "SH" for low, high in ("A3", "46", "79", "TQ")]
        + [run(low, high, "D") for low, high in ("A3", "46", "79", "TQ")]
        + [cards("JK QC KC")],
        [cards("AC 2C 3C 4C JK 6C 7C"), run("8", "J", "C")],
    ],
    "took_morto": [True, True],
}
"""After a draw: 32 cards in the hand, 20 in the pile, and 13 melds on one side."""

CANASTRAS = {
    "hands": [cards("4S 5S JS 3H QH KH 7C 8C TD 9D 8D 4D 2D"), cards("AD 9H 4C")],
    "stock": cards("7S 6S"),
    "pile": cards("6H 7H 8H TS 9S 3D"),
    "mortos": [cards("3S")],
    "melds": [
        [run("A", "A", "S"), run("A", "K", "H"), run("3", "9", "D"), run("J", "K", "D")],
        [cards("3C 4C 5C JK 7C 8C 9C TC JC QC KC"), run("9", "A", "C"), cards("5D 6D JK")],
    ],
    "took_morto": [True, False],
}
"""A canastra of each kind."""

SPADES = SIMPLE | {
    "hands": [cards("9S TS JS QS KD 4H"), cards("3C 9D QH 4D JH")],
    "melds": [[run("5", "8", "S")], [run("4", "6", "H")]],
}
"""The 9 to the queen fit our meld, and are also a sequence by themselves."""

CLOSED = {
    "hands": [cards("5H 6H 7S 7C 9D 9S JC QS KD 4C"), cards("3C 9C QH 4D JH")],
    "stock": cards("TD 6C QC 8D AD"),
    "pile": cards("AC 3H TS 8C 5D 7H"),
    "mortos": [cards("3S 6D")],
    "melds": [
        [run("8", "T", "H"), cards("KS KS KH KH KD KC JK")],
        [cards("AS AH AD"), run("4", "6", "S")],
    ],
    "took_morto": [False, True],
}
"""For closed buraco: the top card makes a sequence or a set, and also fits our hearts."""

TRANCA = {
    "hands": [cards("3H 3S 4H 5H 6H KS KD KC 9C 9D 2D"), cards("3C 9S QS 4D JH 8D")],
    "stock": cards("3D TD 6C QC 7D AD JC"),
    "pile": cards("9H 7C 3C"),
    "mortos": [cards("6S 7S 8S")],
    "melds": [[cards("AS AH AC"), run("4", "T", "D")], [cards("JS JD JC")]],
    "threes": [[], ["3H"]],
}
"""A locked pile. One red 3 is in the hand, and another is the next card."""

BURRACO = {
    "hands": [cards("5H 6H 7H 8S 2C KD KD 9C JK"), cards("3C 9D QS 4D JH")],
    "stock": cards("4C TD 6C"),
    "pile": cards("9H"),
    "mortos": [cards("3S 3H")],
    "melds": [
        [run("3", "9", "D"), [*run("3", "9", "S"), "JK"], cards("3C 4C 5C 2H 7C 8C 9C")],
        [cards("AS AH AD")],
    ],
    "took_morto": [False, True],
}
"""A burraco of each kind, and one card left to draw."""

VULNERABLE = {
    "hands": [cards("4H 5H 6H KS KD KC 9C 9D QH JS 8C"), cards("3C 9S QS 4D JH 8D")],
    "stock": cards("TD 6C QC 7D AD JC"),
    "pile": cards("AC 7C 9H"),
    "mortos": [cards("6S 7S 8S")],
    "vulnerable": [True, True],
}
"""In tranca it takes three melds to open, and the top card makes one of them."""
