"""The findings that take a proof. Each rule stands beside the check that reports it."""
