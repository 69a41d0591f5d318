"""Step 3: score the candidates in their context, and link the best or say NIL (HITS 3.3, 3.4)."""
