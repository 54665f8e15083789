"""How long one visitor's thinking holds up another's hint: python -m tools.bench.thinking"""

import asyncio
from functools import partial

import aiohttp

from tools.bench.hosting import Server, Visitor, empty_store, run
from tools.bench.report import Report

CHINESE = [chr(0x4E00 + n) for n in range(120)]
PHRASE = "the quick brown fox jumps over a lazy dog while extraordinary counterrevolutionaries doze"
ORDER = "eaiortnslcudpmhgbfywkvxzjq"
WORK = {
    "a review of 120 Chinese characters": ["2", "".join(CHINESE), "", *CHINESE, "/review"],
    "a review of a long phrase": ["2", PHRASE, "", *ORDER, "/review"],
    "a review of 120 letters that are no word": ["2", (ORDER * 5)[:120], "", *ORDER, "/review"],
    "the first guess with accents apart": [
        *("settings", "reading", "accents", "b", "b"),
        "2",
        "crème brûlée zzq",
        "",
        "/auto",
        "z",
        "/auto",
    ],
    "the first guess on an unknown Russian word": [
        "choose",
        "language",
        "ru",
        "b",
        "2",
        "жжщъ",
        "",
        "ж",
        "/auto",
    ],
    "the evil host": ["more", "evil", *ORDER[:9]],
    "an invented word": ["more", "invented", "/auto", "/giveup", "/review"],
    "the longest paste": [
        "more",
        "host",
        "paste",
        "".join(f"{a}{b}{c},x\n" for a in ORDER[:12] for b in ORDER for c in ORDER),
    ],
}


async def longest_wait(server: Server, lines: list[str], web: aiohttp.ClientSession) -> float:
    waits: list[float] = []
    busy, other = Visitor(web, []), Visitor(web, waits)
    for visitor in (busy, other):
        await visitor.connect(server.address)
        await visitor.say("Sam")
    for line in ("2", "banana", "", "a"):
        await other.say(line)

    async def work() -> None:
        for line in lines:
            reply = await busy.say(line)
            assert "error" not in reply and "Type the number" not in reply["text"], line

    waits.clear()
    working = asyncio.create_task(work())
    while not working.done():
        await other.say("/auto")
        await asyncio.sleep(0.01)
    await working
    return max(waits)


def main() -> None:
    report = Report()
    with empty_store(postgres=False) as (environment, _), Server(environment) as server:
        for what, lines in WORK.items():
            report.check(what, 1000 * run(partial(longest_wait, server, lines)), "ms", "<", 250)
    report.finish()


if __name__ == "__main__":
    main()
