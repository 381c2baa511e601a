"""Answering HTTP requests: the page's own files, and the checks on Host and Origin."""

from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

SOCKET_PATH = "/seat"
_PAGE = Path(__file__).parent / "page"
_FILES = {
    "/": (_PAGE / "index.html", "text/html; charset=utf-8"),
    "/phone.css": (_PAGE / "phone.css", "text/css; charset=utf-8"),
    "/phone.js": (_PAGE / "phone.js", "text/javascript; charset=utf-8"),
    "/heading.ttf": (Path(__file__).parents[2] / "fonts" / "Exo2-Bold.ttf", "font/ttf"),
}


def respond(connection: ServerConnection, request: Request) -> Response | None:
    """Return the response, or None to let a WebSocket open."""
    host = "{}:{}".format(*connection.local_address)
    # Another Host means that a web site has pointed its own name at this computer.
    if request.headers.get_all("Host") != [host]:
        return connection.respond(HTTPStatus.FORBIDDEN, "")
    if request.path == SOCKET_PATH:
        ours = request.headers.get_all("Origin") == [f"http://{host}"]
        return None if ours else connection.respond(HTTPStatus.FORBIDDEN, "")
    # Some scanner apps add a query to the address.
    if (file := _FILES.get(request.path.partition("?")[0])) is None:
        return connection.respond(HTTPStatus.NOT_FOUND, "")
    body = file[0].read_bytes()
    policy = f"default-src 'self'; img-src data:; connect-src ws://{host}; frame-ancestors 'none'"
    headers = {
        "Content-Type": file[1],
        "Content-Length": str(len(body)),
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)
