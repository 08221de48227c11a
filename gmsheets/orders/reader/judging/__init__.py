"""Step 5: which of one post's candidates are orders.

In goes a post, to be read as one owner's (`Judge`). Out come its findings, in which each candidate has been ruled an
order, story or a question, with a further question for any word that matters and is not accounted for.
"""
