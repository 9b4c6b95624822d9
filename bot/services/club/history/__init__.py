"""A club's history from outside the bot.

A sheet is compared with the `past` to make a `plan`. `importing` stores its rows, and `filing`
turns them into results as the first part of a replay, so all see them at one moment.
"""
