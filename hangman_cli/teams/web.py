"""Teams on the page: the link that starts them, and their screen's script."""

from pathlib import Path

from hangman_cli.game.controller.session import Choice
from hangman_cli.game.storage.codes import decode
from hangman_cli.server.app import Server
from hangman_cli.teams.controller.plan import of_a_code


def add_to(server: Server) -> None:
    server.shared.links["teams"] = _link
    server.page_routes.append("/teams")
    server.page_parts.append(Path(__file__).parent / "static")


def _link(fields: object) -> Choice | None:
    match fields:
        case {"challenge": str(code)}:
            return Choice("teams", of_a_code(decode(code)))
    return None
