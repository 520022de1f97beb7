"""Hard's engine: the game as bitmasks, a value network, and a search for the best turn.

Read it in this order:

- the rules as numbers: `bags`, `books`, `values`, `switches`
- melds: `sequences`, `sets`, `melds`
- what a seat knows: `scene`, and `reading`, which makes one from a view
- what it can do: `laying`, `set_laying`, `opening`, and `writing`, which turns a plan into moves
- what that is worth: `scoring`, `features`, `network`, `judge`, `manners`, `pace`
- choosing: `search`, `running_out`, `taking`, `partnering`

Training compiles all but `reading` and `writing` with numba, so the rest keeps to the
Python that numba knows: integers, named tuples, lists and plain loops.
"""
