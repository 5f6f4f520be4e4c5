"""How an investigation is shown: cards, diagrams, report sections, the player and the workbook."""
