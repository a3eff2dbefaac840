"""The band under the row: the track of the turns at rest, and else what is pointed at or drafted."""
