"""Survival: how many words can be found before the lives run out?"""

from hangman_cli.game.controller import saving
from hangman_cli.game.controller.commands import Command, Reply
from hangman_cli.game.controller.dialogue import Dialogue
from hangman_cli.game.controller.game import Game
from hangman_cli.game.controller.mode import AIDS, Mode
from hangman_cli.game.controller.round import dealer, loop
from hangman_cli.game.controller.round.solo import Solo
from hangman_cli.game.controller.session import Choice, Session
from hangman_cli.game.rules.attempt import Attempt, Practice
from hangman_cli.game.rules.survival import SLOT, Run, RunAttempt
from hangman_cli.game.sentence import Plural, Sentence
from hangman_cli.game.sentences import NEXT_WORD_IS_READY
from hangman_cli.game.storage.saved_run import FORM
from hangman_cli.game.view.asking import NEXT_WORD, READY
from hangman_cli.game.view.board import Turn
from hangman_cli.game.view.card import Figure, Figures, RunResult
from hangman_cli.game.view.context import Medium, Text
from hangman_cli.game.view.page import Only
from hangman_cli.game.words.requests import ListWords

RULES = Sentence(
    "Lives carry over from word to word. Each word found gives some back, and they get harder.",
    "notice",
)


def deal(session: Session, _: None) -> Dialogue[Game[Attempt]]:
    """Goes on with the saved run, if there is one."""
    for game in session.saved.values():
        if isinstance(game.current, RunAttempt) and game.as_guest == session.guest:
            return game
    options = session.options
    is_fair = not (session.guest or options.seeded or options.lives or options.min_length > 1)
    begun = Run(best_before=session.record.best_run, counts=is_fair)
    session.tell(RULES)
    first = yield from _next_word(session, begun._replace(lives=options.lives or begun.lives))
    return saving.new_game(session, first)


def run(session: Session, mode: Mode, game: Game[Attempt]) -> Dialogue[Choice]:
    while True:
        if game.current.over:
            game.current = yield from _next_word(session, _of(game.current).so_far)
        attempt, solo = _of(game.current), Solo(session, mode, game)
        yield from loop.guess(solo)
        verdict = yield from loop.count(solo, goes_on=attempt.round.won)
        verdict.append(
            Only(Medium.SCREEN, [], [Sentence("Run: {found}")(found=attempt.so_far.found)])
        )
        if not attempt.round.won:
            yield from loop.play_again(solo, [*verdict, *_ending(session, attempt.run)])
            return Choice(mode.name)
        verdict += _gains(attempt)
        if session.world.is_piped:
            yield session.screen(Turn(solo.facts(), solo.board(), verdict=verdict))
        else:
            yield from loop.play_again(solo, verdict, (), NEXT_WORD_IS_READY, READY, [NEXT_WORD])


def _of(attempt: Attempt) -> RunAttempt:
    assert isinstance(attempt, RunAttempt)
    return attempt


def _next_word(session: Session, run: Run) -> Dialogue[Attempt]:
    level = run.stretch.level
    words = dealer.source(session, level)
    word = dealer.draw(session, run.stretch.among((yield from ListWords(words).ask())))
    attempt = yield from dealer.with_its_clue(session, MODE, word, words, level, run.lives)
    attempt.round = attempt.round.afresh(word, run.lives)  # --lives is only where a run starts.
    # A learner's translation shows from the start. Any other clue has to be earned.
    attempt.terms = attempt.terms._replace(clue_is_a_hint=not attempt.clue_shown)
    return RunAttempt(attempt, run)


def _gains(attempt: RunAttempt) -> Reply:
    before, after = attempt.run, attempt.so_far
    figures = [Figure(str(after.found), _words_found(after.found))]
    if lives := after.lives - attempt.round.lives:
        figures.append(Figure(f"+{lives}", Plural("life back", "lives back")(count=lives), "hit"))
    if after.clues > attempt.clues_left:
        figures.append(Figure("+1", Sentence("clue to keep"), "hit"))
    if after.hints > attempt.hints_left:
        figures.append(Figure("+1", Sentence("hint to keep"), "hit"))
    told: Reply = [Figures(figures)]
    if after.counts and before.best_before and after.found == before.best_before + 1:
        told.append(Sentence("That is your best run yet. Keep going!", "reward"))
    elif after.stretch != before.stretch:
        told.append(Sentence("The words get harder now.", "notice"))
    return told


def _ending(session: Session, run: Run) -> Reply:
    best = session.record.best_run
    figures = [Figure(str(run.found), _words_found(run.found))]
    if best:
        figures.append(Figure(str(best), Sentence("your best"), "dim"))
    on_a_screen: Reply = [Sentence("Your run is over.", "strong"), Figures(figures)]
    told: Reply = [Only(Medium.SCREEN, on_a_screen, [Sentence("Best: {best}")(best=best)])]
    if not run.counts:
        told.append(Sentence("This run was practice, so it cannot be your best.", "dim"))
    elif run.found > run.best_before:
        told.append(Sentence("A new best!", "reward"))
    return told


def _words_found(count: int) -> Sentence:
    return Plural("word found", "words found")(count=count)


def _title(attempt: RunAttempt) -> Sentence:
    return Sentence("Survival, word {number}")(number=attempt.run.found + 1)


def _standing(session: Session, attempt: RunAttempt) -> list[Text]:
    now = attempt.so_far if attempt.round.won else None
    clues, hints = (now.clues, now.hints) if now else (attempt.clues_left, attempt.hints_left)
    kept = (
        (clues, Plural("{count} clue", "{count} clues", "standing")),
        (hints, Plural("{count} hint", "{count} hints", "standing")),
        (session.record.best_run, Plural("best: {count} word", "best: {count} words", "standing")),
    )
    return [words(count=count) for count, words in kept if count]


def _share(solo: Solo, _: str) -> Reply:
    session, run = solo.session, _of(solo.attempt).so_far
    result = RunResult(run.found, session.record.best_run, run.counts, session.world.site)
    return session.share(result)


MODE = Mode(
    "survival",
    deal,
    run,
    _title,
    Practice.SURVIVAL,
    slot=SLOT,
    forbids=AIDS - {"/hint"},
    why_forbidden=Sentence("In Survival every guess is your own, and stands."),
    afterwards=(
        Command("/share", Sentence("Share"), Sentence("tell friends how far you got"), _share),
    ),
    keeps_lost_words=True,
    standing=_standing,
    form=FORM,
)
