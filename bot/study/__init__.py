"""The computer, hints, reports and lessons."""
