"""The lab: what each effect earns between bots, and what a change of the rules does."""
