"""What is proved beyond the findings: solutions, conflicts, routes and repairs."""
