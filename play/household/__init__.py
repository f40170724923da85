"""What a home keeps: its people, finished rounds and days."""
