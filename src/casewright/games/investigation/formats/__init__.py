"""Ways in and out: Twine and the workbook."""
