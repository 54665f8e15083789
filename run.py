"""Starts the game from a checkout: python run.py"""

from hangman_cli.app import main

if __name__ == "__main__":
    raise SystemExit(main())
