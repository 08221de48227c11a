"""What a workbook remembers: its memory, snapshots of its tables, and the append-only History."""
