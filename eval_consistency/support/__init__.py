"""What every part needs: errors, the terminal, saved files and digests."""
