"""Files on disk: locks, backups, and saves that are all or nothing."""
