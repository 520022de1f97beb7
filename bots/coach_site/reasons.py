"""A sentence for each reason. Stored reviews hold these codes, so none of theirs may be dropped."""

from django.utils.translation import gettext_lazy as _

REASONS = {
    "pile_is_empty": _("the pile is empty."),
    "pile_is_barred": _("after three piles with nothing laid, you may not take a lone card."),
    "pile_is_locked": _("%(card)s on top locks the pile."),
    "pile_is_useless": _("nothing in the pile fits your melds or makes a clean new one."),
    "pile_swells_hand": _(
        "the coach sees too little in the pile to swell your hand to %(number)s cards."
    ),
    "pile_delays_going_out": _(
        "with the pile you would have %(number)s cards to get rid of to go out."
    ),
    "pile_delays_morto": _(
        "with the pile you would have %(number)s cards to get rid of to reach the %(morto)s."
    ),
    "top_is_stuck": _("you cannot put %(card)s down now, so you may not take the pile."),
    "top_cannot_open": _(
        "to take the pile you must open with %(opening)s points, %(card)s included, and you cannot."
    ),
    "taking_dirties": _("taking the pile would dirty your %(meld)s."),
    "taking_spends_wild": _("to take the pile you would have to spend a wild card on %(card)s."),
    "taking_splits_suit": _(
        "to take the pile, %(card)s would have to start another sequence in its suit."
    ),
    "taking_needs_set": _(
        "to take the pile you would have to lay a set, whose cards are lost to sequences."
    ),
    "pile_is_held": _("the pile is only %(card)s, and you already hold one."),
    "stock_is_better": _("the coach expects more from a new card than from %(card)s."),
    "card_is_better": _("the coach expects more from %(card)s than from a new card."),
    "pile_opens": _("with %(card)s from the pile you have the %(opening)s points to open."),
    "pile_goes_out": _("with the pile you can go out this turn."),
    "pile_reaches_morto": _("with the pile you can get the %(morto)s this turn."),
    "pile_makes_canastra": _("%(card)s in the pile goes into a canastra worth %(number)s."),
    "pile_fits": _("%(card)s in the pile fits your %(meld)s."),
    "pile_has_wild": _("%(card)s in the pile can stand in for any card."),
    "pile_makes_run": _("with %(card)s from the pile you have the meld %(meld)s."),
    "pile_feeds_them": _("%(card)s in the pile would fit their %(meld)s."),
    "pile_is_near": _("%(card)s in the pile is close to %(other)s in your hand."),
    "pile_is_more": _("it gives you %(number)s cards to build with, and the stock only one."),
    "pile_joins": _("%(card)s in the pile goes down on your %(meld)s this turn."),
    "pile_nearly_fits": _("%(card)s in the pile needs only %(other)s to join your %(meld)s."),
    "top_fits": _("%(card)s goes on your %(meld)s, and brings %(number)s more cards."),
    "top_makes_meld": _("%(card)s makes the meld %(meld)s, and brings %(number)s more cards."),
    "goes_out": _("you can go out this turn."),
    "reaches_morto": _("you can get the %(morto)s this turn."),
    "starts_going_out": _("start with this, and you can go out this turn."),
    "starts_for_morto": _("start with this, and you can get the %(morto)s this turn."),
    "plays_on": _("with this score, going out now would very likely lose the match."),
    "waits_for_partner": _("do not go out yet: your partner has not played the %(morto)s."),
    "plays_for_more": _("you could go out, but the coach expects more from playing on."),
    "must_keep": _("%(card)s fits your %(meld)s, but you may not go out yet, so it must wait."),
    "wild_cannot_close": _(
        "laying the rest would leave only %(card)s, and you cannot close on a joker or a pinella."
    ),
    "opening_is_short": _("your melds make only %(number)s of the %(opening)s points to open."),
    "opening_needs_wild": _(
        "to open with %(opening)s points now, you would have to spend a wild card."
    ),
    "opens_later": _("you could open, but the coach would wait."),
    "keeps_clean": _("keep %(card)s: it would dirty your %(meld)s."),
    "saves_wild": _("keep %(card)s: it makes no canastra yet."),
    "waits_for_clean": _("keep %(card)s: the canastra that it makes now would be dirty."),
    "keeps_to_join": _("keep %(card)s: laid apart, it could never join your %(meld)s."),
    "keeps_for_run": _("keep %(card)s out of a set: it can make a sequence with %(other)s."),
    "keeps_cards": _("keep %(held)s: laying now would leave you one card to play with."),
    "hides_before_morto": _(
        "keep %(held)s: laying shows what you need, and they have no %(morto)s yet."
    ),
    "hides_before_canastra": _(
        "keep %(held)s: laying shows what you need, and they lack the canastra to go out."
    ),
    "hides_from_full_hand": _(
        "keep %(held)s: laying shows what you need, and they are %(number)s cards from going out."
    ),
    "can_wait": _("the coach would keep %(held)s for now."),
    "opens": _("these cards are worth %(number)s points, and %(opening)s are enough to open."),
    "saves_threes": _(
        "this makes a canastra, so your red 3s earn %(number)s instead of costing it."
    ),
    "lays_canastra": _("these cards are a canastra, worth %(number)s extra."),
    "lays_clean": _("%(meld)s is a clean meld, worth %(number)s points."),
    "lays_with_wild": _(
        "with %(card)s as the wild card, these are a meld worth %(number)s points."
    ),
    "makes_canastra": _("your %(meld)s becomes a canastra, worth %(number)s extra."),
    "makes_semi_clean": _("your %(meld)s becomes a burraco semipulito, worth %(number)s extra."),
    "raises_bonus": _("the bonus of your %(meld)s rises to %(number)s."),
    "cleans": _("your %(meld)s becomes clean."),
    "nears_canastra": _("your %(meld)s grows to %(number)s of a canastra’s seven cards."),
    "nears_dirty": _("your %(meld)s becomes dirty, but grows to %(number)s cards."),
    "adds_points": _("your %(meld)s gains %(number)s points."),
    "sheds_points": _("the canastra becomes dirty, but %(number)s points leave your hand."),
    "last_discard": _(
        "the hand ends now, and %(card)s would cost %(number)s points if you kept it."
    ),
    "locks_pile": _("%(card)s locks a pile of %(number)s cards against the next player."),
    "never_melds": _(
        "%(card)s goes in no meld, and costs %(number)s points if it stays in your hand."
    ),
    "nothing_is_safe": _("every card you hold is wild or fits a meld of theirs."),
    "spare_twin": _("%(card)s has a twin in your hand, and fits no meld of theirs."),
    "loose_card": _("%(card)s fits no meld on the table, and is close to no card you hold."),
    "twin_is_laid": _("%(card)s is already in your %(meld)s, and fits no meld of theirs."),
    "needs_one_card": _("%(card)s makes a clean meld in your hand only if %(other)s comes."),
    "only_a_pair": _("%(card)s is only one of a pair, with no neighbour in its suit."),
    "safer_than": _("%(card)s fits no meld of theirs, but %(other)s would extend their %(meld)s."),
    "safe_card": _("%(card)s fits no meld of theirs."),
    "missed_least": _("the coach expects you to miss %(card)s least."),
    "passes_canastra": _("%(card)s in the pile would have made your %(meld)s a canastra."),
    "feeds_them": _("%(card)s extends their %(meld)s."),
    "gives_wild": _("%(card)s can stand in for any card, and you left it in the pile."),
    "fits_ours": _("%(card)s fits your own %(meld)s."),
    "breaks_run": _("discarding %(card)s breaks up the %(meld)s in your hand."),
    "parts_neighbours": _(
        "%(card)s could make a meld with %(other)s in your hand and one more card."
    ),
    "dirties_canastra": _(
        "your %(meld)s was a clean canastra, and dirty it earns a smaller bonus."
    ),
    "canastra_is_dirty": _("your play leaves a dirty canastra where there could be a clean one."),
    "dirties_run": _("your %(meld)s was clean, and the better play keeps it so."),
    "ends_early": _("going out ended the hand, and the coach expects more from playing on."),
    "throws_match": _("with this score, going out was very likely to lose the match."),
    "misses_opening": _("you had the %(opening)s points to open, and laid nothing."),
    "misses_bonus": _("the better play makes %(number)s points more in canastras."),
    "misses_cleaning": _("the better play makes your %(meld)s clean, and yours leaves it dirty."),
    "spends_wild": _("you spent %(card)s as a wild card, and once laid it never comes back."),
    "splits_suit": _(
        "%(meld)s is one more sequence in its suit, and sequences can never be joined."
    ),
    "set_takes_card": _("in a set, %(card)s can no longer make a sequence with %(other)s."),
    "lays_too_few": _("the better play puts more cards on the table, such as %(card)s."),
    "lays_too_soon": _("the better play keeps %(card)s in your hand for now."),
    "lays_otherwise": _("the coach expects more from the table that the better play leaves."),
}

IN_OTHER_TERMS = {
    "italian": {
        "pile_delays_going_out": _(
            "with the pile you would have %(number)s cards to get rid of to close."
        ),
        "pile_goes_out": _("with the pile you can close this turn."),
        "goes_out": _("you can close this turn."),
        "starts_going_out": _("start with this, and you can close this turn."),
        "plays_on": _("with this score, closing now would very likely lose the match."),
        "waits_for_partner": _("do not close yet: your partner has not played the pozzetto."),
        "plays_for_more": _("you could close, but the coach expects more from playing on."),
        "must_keep": _("%(card)s fits your %(meld)s, but you may not close yet, so it must wait."),
        "hides_before_canastra": _(
            "keep %(held)s: laying shows what you need, and they lack the burraco to close."
        ),
        "hides_from_full_hand": _(
            "keep %(held)s: laying shows what you need, and they are %(number)s cards from closing."
        ),
        "ends_early": _("closing ended the hand, and the coach expects more from playing on."),
        "throws_match": _("with this score, closing was very likely to lose the match."),
        "pile_makes_canastra": _("%(card)s in the pile goes into a burraco worth %(number)s."),
        "saves_wild": _("keep %(card)s: it makes no burraco yet."),
        "waits_for_clean": _("keep %(card)s: the burraco that it makes now would not be pulito."),
        "lays_canastra": _("these cards are a burraco, worth %(number)s extra."),
        "makes_canastra": _("your %(meld)s becomes a burraco, worth %(number)s extra."),
        "nears_canastra": _("your %(meld)s grows to %(number)s of a burraco’s seven cards."),
        "sheds_points": _(
            "the burraco earns a smaller bonus, but %(number)s points leave your hand."
        ),
        "passes_canastra": _("%(card)s in the pile would have made your %(meld)s a burraco."),
        "dirties_canastra": _(
            "your %(meld)s was a burraco pulito, and with a wild card it earns a smaller bonus."
        ),
        "canastra_is_dirty": _("your play leaves a burraco sporco where there could be a pulito."),
        "misses_bonus": _("the better play makes %(number)s points more in burraco bonuses."),
    }
}
"""By `Rules.terms`: the sentences that differ by more than the name of the morto."""
