"""Filling in a page's forms as a browser without JavaScript does."""

from html.parser import HTMLParser
from typing import NamedTuple


class Form(NamedTuple):
    action: str
    fields: dict

    def send(self, guest):
        return guest.post(self.action, **self.fields)


class _Forms(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.page, self.forms, self._fields = page, [], {}

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self._fields = {}
            if attrs.get("method") == "post":
                action = attrs.get("action") or attrs.get("hx-post") or self.page
                self.forms.append(Form(action, self._fields))
        is_sent = attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs
        if tag == "input" and "name" in attrs and is_sent and "disabled" not in attrs:
            self._fields[attrs["name"]] = attrs.get("value", "")


def form_on(guest, page, action="", **typed):
    """The page's first form whose address ends so, with these fields typed in."""
    parser = _Forms(page)
    parser.feed(guest.get(page).text)
    form = next(form for form in parser.forms if form.action.endswith(action))
    return Form(form.action, form.fields | typed)
