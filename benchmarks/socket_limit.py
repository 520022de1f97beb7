"""What counting a socket's message costs: python -m benchmarks.socket_limit"""

import time
from collections.abc import Callable

from django.conf import settings
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from games.web.token_bucket import TokenBucket

SOCKETS = 4000
MESSAGES = 3000
PAUSE_SECONDS = 0.001


def microseconds(count: Callable[[int], object]) -> float:
    """Processor time for a message, with that of any thread that it starts."""
    for socket in range(SOCKETS):
        count(socket)
    began = time.process_time()
    for message in range(MESSAGES):
        count(message % SOCKETS)
        time.sleep(PAUSE_SECONDS)
    return (time.process_time() - began) / MESSAGES * 1e6


def main() -> None:
    settings.configure(LIMIT_FACTOR=1)
    allowances = [TokenBucket(100, seconds=5) for _ in range(SOCKETS)]
    limiter, limit = FixedWindowRateLimiter(MemoryStorage()), RateLimitItemPerSecond(100, 5)
    pause = microseconds(lambda socket: None)
    ours = microseconds(lambda socket: allowances[socket].spend())
    theirs = microseconds(lambda socket: limiter.hit(limit, str(socket)))
    print(f"TokenBucket: {ours - pause:.0f} µs a message; limits: {theirs - pause:.0f} µs")


if __name__ == "__main__":
    main()
