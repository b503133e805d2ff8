"""Whether an installed or built program can serve its phones. It listens on loopback alone.

Usage: python -m build.release.phone_trial PROGRAM [ARGUMENTS]
"""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websockets.sync.client import connect
from websockets.typing import Origin

from build.virtual_desktop import PATIENCE

ARGUMENTS = ("play", "cheese-factory", "--phones", "127.0.0.1", "--size", "640x360")
FILES = ("/", "/main.js", "/page.css", "/title.ttf", "/art/cheese-factory/chef-fox.svg")


def visit(game: "subprocess.Popen[str]") -> None:
    """Fetches the page, and goes as far as the seats, which needs the join screen."""
    assert game.stdout is not None
    if not (line := game.stdout.readline()):
        raise ConnectionError("it has ended without printing where to join")
    url = urlsplit(json.loads(line)["join"])
    for path in FILES:
        connection = HTTPConnection(url.netloc, timeout=PATIENCE)
        connection.request("GET", path)
        with connection.getresponse() as response:
            if response.status != 200 or not response.read():
                raise ConnectionError(f"it does not serve {path}")
    origin = Origin(f"http://{url.netloc}")
    with connect(f"ws://{url.netloc}/table", origin=origin, proxy=None) as phone:
        phone.send(json.dumps({"type": "hello", "code": url.fragment}))
        while json.loads(phone.recv(PATIENCE))["step"] != "seats":
            pass


def main() -> None:
    with subprocess.Popen([*sys.argv[1:], *ARGUMENTS], stdout=subprocess.PIPE, text=True) as game:
        try:
            visit(game)
        finally:
            game.kill()
    print("It serves phones.")


if __name__ == "__main__":
    main()
