"""Ways in and out: the workbook."""
