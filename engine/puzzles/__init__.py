"""Made-up positions to solve."""
