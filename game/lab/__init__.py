"""The lab: many matches between bots, as charts. The command line shares `wording`, so this imports nothing."""
