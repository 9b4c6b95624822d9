"""Connections, transactions and migrations, on SQLite or PostgreSQL."""
