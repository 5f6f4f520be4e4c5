"""How a line-up is shown: as text, cards, diagrams and pages."""
