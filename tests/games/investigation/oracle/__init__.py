"""Small random investigations, and the truth about them from a walk of every play. It imports nothing of casewright."""
