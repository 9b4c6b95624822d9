"""The queue of stored jobs, and the daily backup."""
