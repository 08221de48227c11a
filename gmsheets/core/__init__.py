"""What every game shares. Nothing here knows of files, sheets or markup."""
