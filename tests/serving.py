"""An editor on a free port of this computer, and a bare client for it."""

import http.client
import json
from contextlib import closing, contextmanager
from urllib.parse import urlencode, urlsplit

from setupgen.app.editing.editor import Editor
from setupgen.web.server import serving


class Refused(Exception):
    def __init__(self, status, data):
        super().__init__(data["message"])
        self.status, self.kind = status, data["kind"]


class Client:
    """Stands for one screen: it remembers the view that it was last sent."""

    def __init__(self, address, editor):
        self.address, self.editor, self.url = address, editor, urlsplit(address)
        self.view = {"version": 0}

    @property
    def layout(self):
        return self.editor.now.table.layout

    def item(self, id):
        return next(item for item in self.layout.items if item.id == id)

    def another(self):
        client = Client(self.address, self.editor)
        client.call("start")
        return client

    def connection(self):
        return closing(http.client.HTTPConnection(self.url.netloc, timeout=60))

    def request(self, path, body=None, headers=None):
        """Return the response, with its body as `content`. A header of None is left out."""
        headers = {"x-setupgen-token": self.url.fragment} | (headers or {})
        headers = {name: value for name, value in headers.items() if value is not None}
        with self.connection() as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.content = response.read()
        return response

    def call(self, route, content=None, /, **values):
        text = json.dumps({"seen": self.view["version"]} | values)
        query = "" if content is None else "?" + urlencode({"values": text})
        response = self.request(f"/api/{route}{query}", text if content is None else content)
        answer = json.loads(response.content)
        if response.status != 200:
            raise Refused(response.status, answer)
        self.view = answer.get("view", self.view)
        return answer

    def move(self, id, at):
        return self.call("change", how="move", id=id, at=at, angle=self.item(id).angle)

    def upload(self, kind, name, content, **values):
        content = content.encode() if isinstance(content, str) else content
        return self.call("upload", content, kind=kind, name=name, **values)


@contextmanager
def editing(file=None, scenario=None, scenery=None, **options):
    file, scenario, scenery = (it and str(it) for it in (file, scenario, scenery))
    with (
        closing(Editor.open(file, scenario, scenery, lambda note: None)) as editor,
        serving(editor, 0, **options) as addresses,
    ):
        client = Client(addresses.here, editor)
        client.for_phones = addresses.for_phones
        yield client
