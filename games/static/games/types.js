// The shapes of docs/socket.md and docs/formats.md. Only the type checker reads this file.

/** @typedef {string} Card A rank and a suit, as in "5H", or "JK". */

/**
 * @typedef {object} Meld
 * @property {"sequence" | "set"} kind
 * @property {Card[]} cards
 * @property {boolean} clean
 * @property {number | null} wild
 * @property {number} bonus
 * @property {string | null} canastra Its kind, if it is one.
 */

/** @typedef {{sets: boolean, ace_sets: boolean, closed_pile: boolean, clean_to_go_out: boolean, jokers: number}} Rules */

/**
 * @typedef {object} TeamScore
 * @property {number} table
 * @property {number} canastras
 * @property {number} [threes]
 * @property {number} going_out
 * @property {number} in_hand
 * @property {number} morto
 * @property {number} total
 * @property {Record<string, number>} canastra_points
 */

/** @typedef {{went_out: number | null, scores: TeamScore[], hands: Card[][]}} Result */

/**
 * @typedef {object} View
 * @property {number} seat
 * @property {number} turn
 * @property {"draw" | "play" | "over"} phase
 * @property {Card[]} hand
 * @property {number[]} hand_sizes
 * @property {Card[]} pile Of a closed pile, the top card alone.
 * @property {number} pile_size
 * @property {boolean} may_take
 * @property {boolean} may_undo
 * @property {number} stock
 * @property {number} mortos
 * @property {boolean[]} took_morto
 * @property {number[]} face_down
 * @property {Meld[][]} melds
 * @property {boolean[]} canastra_to_go_out
 * @property {Rules} rules
 * @property {number[]} table_points
 * @property {Card[][]} [threes] By team, the red 3s that are down.
 * @property {number[]} [threes_points]
 * @property {boolean} [locked] Whether the pile's top card locks it.
 * @property {string} [lowest_rank] Of a sequence, where that is not the ace.
 * @property {number} [dead_stock] How many of the stock's cards are never drawn.
 * @property {number[]} [opening] By team, what its first melds must be worth, or 0.
 * @property {number} [drafted] Only in a draft's view: what its melds are worth.
 * @property {boolean} [may_redraw]
 * @property {Result} [result]
 */

/** @typedef {{seat: number, move: string, cards?: Card[], count?: number, morto?: boolean, threes?: Card[]}} LogEntry */

/**
 * @typedef {object} Options
 * @property {boolean} [lay]
 * @property {boolean} [draft]
 * @property {number[]} [add]
 * @property {number[]} [blocked]
 * @property {boolean} [lay_blocked]
 * @property {number[]} [dirties]
 * @property {"wild" | "fits"} [caution]
 * @property {boolean} [barred]
 */

/** @typedef {"wild" | "fits" | "dirties"} Slip A legal move that is likely a mis-tap. */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {"easy" | "medium" | "hard" | null} level
 * @property {boolean} present
 * @property {"away" | "clock" | "left" | null} stand_in
 * @property {boolean} ready
 * @property {boolean} [stranger]
 * @property {boolean} [forfeited]
 * @property {boolean} [hidden]
 */

/**
 * @typedef {object} Forfeits
 * @property {("leave" | "resign")[]} counts_as_leaving
 * @property {"wait" | "leave" | null} opponents_gone
 * @property {boolean} partner_left_first
 * @property {boolean} won_by_forfeit
 */

/**
 * @typedef {object} Match
 * @property {number | null} target
 * @property {number | null} hands How many it lasts, if it has no target.
 * @property {number[]} totals
 * @property {boolean} waiting
 * @property {string} commitment
 * @property {boolean} over
 * @property {number | null} winner Null in a match that ends level, too.
 * @property {number[] | null} victory_points
 * @property {number} hand
 * @property {number[][]} scores
 * @property {number | null} resigned
 * @property {number | null} resigned_by
 * @property {number | null} clock
 * @property {number[]} wins
 * @property {boolean} rematch
 * @property {boolean} may_resign
 * @property {"won" | "lost" | "level" | "left" | "absent" | "spared" | "void" | null} verdict
 * @property {boolean} at_stake Whether giving up now would be a loss.
 * @property {Forfeits | null} forfeits Null unless leaving forfeits.
 * @property {number[] | null} first_score
 * @property {"regular" | "practice" | "daily" | "challenge" | "paired" | "tournament"} kind
 * @property {boolean} one_hand
 * @property {boolean} hints
 * @property {boolean} sealed
 * @property {boolean} same_cards
 */

/** @typedef {{kind: "clock" | "away" | "deal", seconds: number}} Deadline */

/**
 * @typedef {object} Snapshot
 * @property {"view"} type
 * @property {number} version
 * @property {number} seat
 * @property {View | null} view
 * @property {LogEntry[]} events
 * @property {number} events_from
 * @property {LogEntry[]} [log]
 * @property {Record<Card, Options>} [options]
 * @property {Options} [top_options]
 * @property {string[]} [takes]
 * @property {{commitment: string, secret: string, seeds: string[]}} [proof]
 * @property {Match} match
 * @property {Seat[]} seats
 * @property {Deadline | null} deadline
 * @property {boolean} paused
 * @property {boolean} halted
 */

/**
 * An opening in the making.
 * @typedef {object} Draft
 * @property {"draft"} type
 * @property {number} version
 * @property {string[]} steps
 * @property {View} view As if its melds were down.
 * @property {Record<Card, Options>} options
 * @property {string | null} move The move that plays it, once it is worth enough.
 */

/**
 * @typedef {Snapshot
 *   | Draft
 *   | {type: "refused", reason: string, message: string}
 *   | {type: "preview", version: number, cards: Card[], steps?: string[], options: Options}
 *   | {type: "dismissed", reason: string}
 *   | {type: "pong", version: number}
 *   | {type: "said", seat: number, phrase: string}} Message
 */

/** @typedef {{id: number, card: Card, fresh: boolean}} Held A card in the hand, told from its twin. */

/** @typedef {{seat: number, seats: Seat[]}} Company Who is at the table, and which seat looks on. */

/** @typedef {Company & {view: View, hand: Held[]}} Scene All that the board draws. */

export {};
