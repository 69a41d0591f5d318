"""The file formats that Wikimedia publishes, each cut into batches that workers read alone."""
