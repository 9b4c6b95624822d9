"""Dice that anyone can check once the seed is out. `docs/dice.md` has the method."""

import hashlib
import hmac

Dice = tuple[int, int]

ROLLS: tuple[Dice, ...] = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))
"""The 21 different rolls. Each that is no double comes up two ways in 36."""


def ways(dice: Dice) -> int:
    return 1 if dice[0] == dice[1] else 2


def dice_to_play(dice: Dice) -> tuple[int, ...]:
    """The dice that a roll gives to play, the larger first."""
    return dice * 2 if dice[0] == dice[1] else (max(dice), min(dice))


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def seeded_roll(seed: str, message_id: int, number: int) -> Dice:
    """The match's roll with that number, counting from 1."""
    digest = hmac.digest(seed.encode(), f"{message_id}:{number}".encode(), "sha256")
    # 252 is 7 × 36, so skipping the bytes above it leaves all 36 rolls equally likely.
    first, second = divmod(next(byte for byte in digest if byte < 252) % 36, 6)
    return first + 1, second + 1


def roll_name(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"
