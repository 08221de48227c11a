"""The file adapter. It patches the parts of a workbook that change, and copies the rest byte for byte."""
