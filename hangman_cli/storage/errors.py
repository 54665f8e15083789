"""How the store fails."""


class StoreError(Exception):
    """The store cannot be used. The message says why."""


class Unreadable(StoreError):
    """The database works, but something in it is damaged or from a newer version."""
