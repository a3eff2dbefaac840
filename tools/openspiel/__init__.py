"""The engine as an OpenSpiel game, to test it and the master against a peer. Needs the `openspiel` extra."""
