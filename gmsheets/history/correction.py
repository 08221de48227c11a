"""The post that follows a replay."""

from collections import Counter

from gmsheets.core.report import Block, Event, Heading, Line, Report, StatusTable


def correction(pairs: list[tuple[Report, Report]]) -> Report:
    """What differs between each turn as it was posted and as it was played again. It compares only what is public."""
    blocks: list[Block] = []
    for old, new in pairs:
        was, now = (Counter(report.public().events) for report in (old, new))
        blocks.append(Heading(f"Turn {new.turn}"))
        blocks += (event._replace(text=f"Withdrawn: {event.text}") for event in (was - now).elements())
        blocks += (event._replace(text=f"Now: {event.text}") for event in (now - was).elements())
    old, new = pairs[-1]
    blocks += [Heading(f"Status after turn {new.turn}"), *_status_differences(old.public(), new.public())]
    if not any(isinstance(block, Event) for block in blocks):
        blocks = [Line("Nothing differs from what was posted.")]
    return Report(new.turn, blocks, new.standings, label="correction")


def _status_differences(old: Report, new: Report) -> list[Event]:
    units = {unit.name for report in (old, new) for unit in report.standings}

    def rows(report: Report) -> dict[tuple[str, tuple[str, ...]], dict[str, str]]:
        """By the unit that each is about, or else by its first cell."""
        found = {}
        for table in (block for block in report.blocks if isinstance(block, StatusTable)):
            for row in table.rows:
                name = next((cell for cell in row.cells[:2] if cell in units), row.cells[0])
                found[name, table.headers] = dict(zip((*table.headers, "Notes"), (*row.cells, row.note), strict=True))
        return found

    was, now, events = rows(old), rows(new), []
    for key in {**now, **was}:
        if key in was and key in now:
            changed = [header for header, cell in now[key].items() if header and cell != was[key][header]]
            text = "; ".join(f"{h} was {was[key][h] or '-'}, and is now {now[key][h] or '-'}" for h in changed)
        else:
            text = f"{'now' if key in now else 'no longer'} listed under {', '.join(filter(None, key[1][:3]))}"
        if text:
            events.append(Event(key[0], "Correction", f"{key[0]}: {text}."))
    return events
