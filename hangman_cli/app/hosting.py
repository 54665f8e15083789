"""Joins the features to the game on a server."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from aiohttp import web

from hangman_cli.app import features
from hangman_cli.app.modes import first_menu
from hangman_cli.app.store import erasure, hosted, tidying
from hangman_cli.checkers import web as checkers
from hangman_cli.classroom import menu as classroom_menu
from hangman_cli.classroom import session as classroom_session
from hangman_cli.classroom import signing_out
from hangman_cli.classroom import web as classroom
from hangman_cli.computer import thinking
from hangman_cli.game.storage import clock
from hangman_cli.game.words import library
from hangman_cli.game.words.requests import QUICK
from hangman_cli.learning.storage.requests import KeepList
from hangman_cli.lists import web as lists
from hangman_cli.lists.storage import dump
from hangman_cli.server.app import Server, Site
from hangman_cli.server.async_store import AsyncStore
from hangman_cli.server.hosted_game import Answerer
from hangman_cli.teams import web as teams

TIDY_SECONDS = 600

HOSTED_FEATURES = features.FEATURES._replace(
    menu=(
        classroom_menu.homework,
        classroom_menu.replies,
        *first_menu(classroom_menu.rooms),
        classroom_menu.not_you,
    ),
    on_resuming=(classroom_session.resume,),
    on_handing_over=(signing_out.from_the_desk, signing_out.as_a_pupil),
    lists_to_practise=(classroom_menu.lists_to_practise,),
    before_deleting=(signing_out.show_the_way_back,),
)
ADDED_TO_THE_SERVER: tuple[Callable[[Server], None], ...] = (
    lists.add_to,
    teams.add_to,
    checkers.add_to,
    partial(classroom.add_to, erase=erasure.erase),
)
# Each loads what would otherwise stall the first visitor to need it.
WARM_UPS = (library.warm_up, thinking.warm_up)


def create_app(site: Site) -> web.Application:
    server = Server(site._replace(store=hosted.host(site.store)), HOSTED_FEATURES, _answerers())
    for add in ADDED_TO_THE_SERVER:
        add(server)
    server.shared.sizes[KeepList] = lambda it: len(dump(it.kept.entries).encode())
    server.chores.append(partial(_keep_tidy, server.store))
    return server.finish()


def warm_up() -> None:
    for name in HOSTED_FEATURES.modes:
        HOSTED_FEATURES.mode(name)
    for load in WARM_UPS:
        load()


def _answerers() -> dict[type, Answerer]:
    # One thread: more would only take turns at the interpreter with the event loop.
    thinker = ThreadPoolExecutor(1, "thinker")

    async def at_once(request: object) -> object:
        return features.answer(request)

    async def off_the_loop(request: object) -> object:
        return await asyncio.get_running_loop().run_in_executor(thinker, features.answer, request)

    return {kind: at_once if kind in QUICK else off_the_loop for kind in features.ANSWERED_BY}


async def _keep_tidy(store: AsyncStore) -> None:
    while True:
        failed = await store.write(tidying.tidy, clock.seconds())
        await asyncio.sleep(1 if failed else TIDY_SECONDS)
