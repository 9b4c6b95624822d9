"""The computer opponent and the coach. `analyst.Analyst` is the way in."""
