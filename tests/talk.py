"""A room over the wire: its table, its watchers and its talk."""

import json
import re

from .wire import PATIENCE, TableSocket


class RoomAtPlay:
    """Ana and Bia in a 2 vs 2 room, on one site or two. Computers will be their partners."""

    def __init__(self, here, there=None, **fields):
        self.here, self.there = here, there or here
        self.ana, self.bia = here.guest(), self.there.guest()
        self.url = self.ana.post("/rooms/", mode="2v2", name="Ana", **fields).location
        self.bia.post(f"{self.url}join/", name="Bia")
        self.id = re.search(r"/ws/talk/(\d+)/", self.ana.get(self.url).text)[1]

    def deal(self):
        self.match = self.ana.post(f"{self.url}deal/").location.split("/")[2]
        self.seats = [guest.sit(self.match) for guest in (self.ana, self.bia)]
        for seat in self.seats:
            seat.ready("ab")
        for seat in self.seats:
            seat.until(lambda snapshot: snapshot["view"])
        return self

    def visitor(self):
        guest = self.there.guest()
        guest.get(self.url)
        return guest

    def watch(self, guest):
        return TableSocket(guest.socket(f"/ws/table/{self.match}/watch/"))

    def talk(self, guest):
        return TalkSocket(guest.socket(f"/ws/talk/{self.id}/"))

    def post(self, guest, action, **fields):
        return guest.post(f"/talk/{self.id}/{action}/", **fields)


class TalkSocket:
    def __init__(self, socket):
        self.socket, self.said, self.room = socket, [], None
        self.until(lambda: self.room)

    def until(self, condition):
        while not (result := condition()):
            message = json.loads(self.socket.recv(PATIENCE))
            if message["type"] == "chat":
                self.said += [(each["name"], each["text"]) for each in message["messages"]]
            else:
                self.room = message
        return result
