"""Step 6: whose each post is, and when it was made.

In go a post's header and, where that names nobody, the orders that it would give for each owner. Out comes a
`Message` with an owner and a time, or with a question for the GM.
"""
