"""The one set of rules, shared by play, replays and every analysis."""
