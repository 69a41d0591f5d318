"""Step 4: group the mentions that are not in Wikipedia by what they mean (HITS 3.5)."""
