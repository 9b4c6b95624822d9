"""The use cases of challenges, turns and clocks."""
