"""The board in the browser. It shows what the services give, and decides nothing."""
