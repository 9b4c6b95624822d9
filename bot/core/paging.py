"""Dividing a list into pages."""


def nearest_page(asked: int, size: int, length: int) -> tuple[int, int]:
    """Give the number of the page nearest to that asked for, and how many there are."""
    pages = max(1, -(-size // length))
    return max(1, min(asked, pages)), pages
