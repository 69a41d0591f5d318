"""What the saved documents say together: who is in them, when, and with whom."""
