import re


class Line:
    """A player's connection, which a test can cut, hold up, or leave open and dead."""

    def __init__(self, table):
        self.up, self.muted, self.sockets = True, False, []
        self.held = []
        """What the server sent while the line was muted."""
        table.page.route_web_socket(re.compile("/ws/table/"), self._connect)

    def _connect(self, socket):
        self.sockets.append(socket)
        if not self.up:
            socket.close()
            return
        self.muted = False
        self.server = socket.connect_to_server()
        self.server.on_message(lambda each: (self.held.append if self.muted else socket.send)(each))

    def cut(self, code=None):
        self.up = False
        self.sockets[-1].close(code=code)
        self.server.close()

    def unmute(self):
        self.muted = False
        while self.held:
            self.sockets[-1].send(self.held.pop(0))
