"""Starts the game: python -m hangman_cli"""

from hangman_cli.app import main

if __name__ == "__main__":
    raise SystemExit(main())
