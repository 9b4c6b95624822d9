"""A server as a club: its pages, its weekly recap and its champion."""
