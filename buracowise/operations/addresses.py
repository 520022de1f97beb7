"""Where the site listens, and how that is told to whoever started it."""

import errno
import io
import ipaddress
import socket
import sys

import psutil
import segno

_EVERYWHERE = ("0.0.0.0", "::")
_THIS_MACHINE = ("127.0.0.1", "::1", "localhost")


def free_port(host: str, port: int) -> int:
    """The port, or a free one for 0. Exits with a plain message if it cannot be had."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OverflowError:
        sys.exit(f"{port} is not a port. Choose one from 1 to 65535.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is already in use. Choose another, as in: --port {port + 1}")
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}")


def network_url(host: str, port: int) -> str:
    """Where other devices reach the site; empty if they cannot."""
    address = _network_address() if host in _EVERYWHERE else host
    return _url(address, port) if address and address not in _THIS_MACHINE else ""


def welcome(host: str, port: int, shared: str) -> str:
    own = _url("127.0.0.1" if host in _EVERYWHERE else host, port)
    text = f"Buracowise is running at {own}/ (Ctrl+C stops it)"
    return f"{text}\nOn this network, open {shared}/{_qr_code(shared)}" if shared else text


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str | None:
    """This machine's likeliest address for a phone on the same Wi-Fi."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    addresses = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not ipaddress.ip_address(entry.address).is_loopback
    ]
    # Home routers hand out 192.168 or 10; containers and virtual machines mostly take 172.
    return min(
        addresses,
        key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")),
        default=None,
    )


def _qr_code(link: str) -> str:
    if "utf" not in sys.stdout.encoding.lower():
        return ""
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    return f" or scan this:\n{drawing.getvalue()}"
