"""Step 3: from mentions to who does what to whom.

In go one line's mentions. Out come sentences and their `Statement`s, each with subjects, verbs and details, and a
`Context` that tells what their pronouns stand for.
"""
