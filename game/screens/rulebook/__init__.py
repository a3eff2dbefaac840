"""The illustrated rulebook. It knows no match: all that it shows is made up and run by the engine."""
