"""The lab: many matches between bots, as charts."""
