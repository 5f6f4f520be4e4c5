"""A play as a CP-SAT model.

No card is read twice and no lead is followed twice, so each effect in the machine happens at most once. The model gives
it a literal, which says whether it does, and a tick, which says when. A test sees the effects whose ticks came before.
"""
