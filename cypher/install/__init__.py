"""Putting a build in place, on the local server or over Bolt, with all that users added."""
