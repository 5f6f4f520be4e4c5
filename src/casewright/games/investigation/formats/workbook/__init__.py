"""An investigation as a workbook."""
