"""Text to concepts: candidates, features, clique, SVM, clustering, training, scoring."""
