"""Training: examples without leaks, and the models that are fitted to them."""
