"""The root of all expected errors."""


class BackgammonError(Exception):
    """Something that cannot be done. The message is written for the person who asked."""
