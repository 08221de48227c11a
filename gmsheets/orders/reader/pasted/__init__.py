"""Step 1: from pasted text to the plain lines of each post.

In goes whatever was copied from a forum, a chat or a mail. Out come posts with their authors and times, whose lines
have no markup, tables or wrapping, and are each marked with their section and with whether they are withdrawn.
"""
