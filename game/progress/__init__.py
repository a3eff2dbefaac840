"""What outlasts a match: records, the ladder, and the campaign's chapters and stars. No pygame."""
