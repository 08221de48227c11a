"""Lists of phrases, written briefly."""


def phrases(text: str) -> list[str]:
    """From a list with commas between. 'break/peel off' stands for 'break off' and 'peel off'; '[the]' is optional."""
    found: list[str] = []
    for entry in text.split(","):
        spelt = [""]
        for word in entry.split():
            choices = word.strip("[]").split("/")
            if word.startswith("["):
                choices.append("")
            spelt = [f"{start} {choice}".strip() for start in spelt for choice in choices]
        found += filter(None, spelt)
    return found
