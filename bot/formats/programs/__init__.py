"""The files in which eXtreme Gammon, GNU Backgammon and BGBlitz save a match."""
