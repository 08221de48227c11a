"""LibreOffice's end of the toolbar. It answers the requests of gmsheets/calc, and knows nothing of battles."""
