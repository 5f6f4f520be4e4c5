"""How an investigation is shown: cards, diagrams, report sections, the players and terminal text."""
