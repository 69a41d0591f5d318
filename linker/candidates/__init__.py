"""Step 2: from each term to the concepts that it may mean (HITS 3.4.1)."""
