"""What each button does, in any spreadsheet program that supplies a Desk."""
