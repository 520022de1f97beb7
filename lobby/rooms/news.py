from asgiref.sync import async_to_sync

from games.web import relay

from ..models import Room


def tell_room(room: Room) -> None:
    """Have the room's sockets look again. Call it from a page's thread, after the commit."""
    async_to_sync(relay.publish)(room.topic, {})
