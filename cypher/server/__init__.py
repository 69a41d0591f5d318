"""The Neo4j that wikiweave runs in a home: its Java, jars, stores and backups."""
