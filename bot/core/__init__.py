"""What every feature stands on: the database, jobs, the outbox, the clock and limits."""
