"""The use cases. Each works on a `Book`, so the command line, the buttons and scripts all share them."""
