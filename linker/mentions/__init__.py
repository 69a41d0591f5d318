"""Step 1: cut a text into excerpts, and find its mentions and the terms around them."""
