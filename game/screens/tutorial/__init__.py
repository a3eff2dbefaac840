"""The tutorial that is played: scripted cases on the real table, with a coach."""
